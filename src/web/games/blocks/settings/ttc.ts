// TETR.IO's settings file, which is JSON. docs/formats.md says what each field becomes.
import * as v from 'valibot';
import { parseJson } from '../../../../core/json.ts';
import { attempt, defineProblems } from '../../../../core/problem.ts';
import { type HandlingTime, isHandlingTime } from '../../../../games/blocks/options.ts';
import { assigned, type Binding, type Bindings, MOST_KEYS } from '../input/bindings.ts';
import { toMilliseconds } from './time-units.ts';
import { codeNamed, TTC_ACTIONS, TTC_LAYOUTS } from './ttc-keys.ts';

export const MAX_TTC_BYTES = 2 ** 20;

export const ttcProblems = defineProblems('ttc', {
  notSettings: () => ({
    en: 'This is not a whole settings file of TETR.IO (.ttc), which is JSON with its handling and controls. Nothing was changed.',
    zh: '这不是完整的 TETR.IO 设置文件（.ttc）：它应是含有手感和按键的 JSON。设置没有改动。',
  }),
  tooLarge: () => ({
    en: 'This file is over 1 MB, too large for a settings file. Nothing was changed.',
    zh: '文件超过 1 MB，不会是设置文件。设置没有改动。',
  }),
});

/** Soft drop is a multiple of gravity, but never of less than a row in this many frames. */
const FRAMES_A_ROW = 20;
const INSTANT_SOFT_DROP = 41;
const SAFE_LOCK_FRAMES = 7;

const fields = v.record(v.string(), v.unknown());
const fileSchema = v.object({
  handling: fields,
  controls: v.optional(v.object({ style: v.optional(v.string()), custom: v.optional(fields) })),
});
type Controls = v.InferOutput<typeof fileSchema>['controls'];

/** Some of its sliders write their numbers as text. */
const numberSchema = v.union([v.number(), v.pipe(v.string(), v.decimal(), v.transform(Number))]);

type Switch = 'dasCancel' | 'irs' | 'ihs';

/** What a file holds, in this game's terms. */
export interface Imported {
  readonly times: readonly (readonly [name: HandlingTime, milliseconds: number])[];
  readonly switches: readonly (readonly [name: Switch, isOn: boolean])[];
  readonly keys: readonly (readonly [binding: Binding, codes: readonly string[]])[];
  /** Handling that has no meaning here, or is out of range, as the file writes it: `may20g`, `irs: tap`. */
  readonly leftHandling: readonly string[];
  /** Keys and buttons that cannot be bound, or that come after an action's third. */
  readonly leftKeys: readonly string[];
}

function timeOf(field: string, value: unknown): readonly [HandlingTime, frames: number] | undefined {
  if (field === 'safelock') return typeof value === 'boolean' ? ['dropGuard', value ? SAFE_LOCK_FRAMES : 0] : undefined;
  const { success, output: number } = v.safeParse(numberSchema, value);
  if (!success) return undefined;
  if (field === 'sdf') return ['softDrop', number >= INSTANT_SOFT_DROP ? 0 : FRAMES_A_ROW / number];
  return field === 'das' || field === 'arr' || field === 'dcd' ? [field, number] : undefined;
}

function readHandling(handling: Record<string, unknown>): Pick<Imported, 'times' | 'switches' | 'leftHandling'> {
  const times: [HandlingTime, number][] = [];
  const switches: [Switch, boolean][] = [];
  const leftHandling: string[] = [];
  for (const [field, value] of Object.entries(handling)) {
    const [name, frames = Number.NaN] = timeOf(field, value) ?? [];
    const time = toMilliseconds(frames, 'frames');
    const isEntryKey = field === 'irs' || field === 'ihs';
    // `tap` buffers a press until the next piece, and here a piece never keeps anyone waiting.
    if (isEntryKey) switches.push([field, value === 'hold']);
    if (name && isHandlingTime(name, time)) times.push([name, time]);
    else if (field === 'cancel' && typeof value === 'boolean') switches.push(['dasCancel', value]);
    else if (!isEntryKey || (value !== 'hold' && value !== 'off'))
      leftHandling.push(`${field}: ${JSON.stringify(value)}`);
  }
  return { times, switches, leftHandling };
}

function namesOf({ style, custom }: Controls = {}, action: keyof typeof TTC_ACTIONS): string[] {
  if (style === 'guideline' || style === 'wasd') return TTC_LAYOUTS[style][action].split(' ');
  const names = custom?.[action];
  return v.is(v.array(v.unknown()), names) ? names.filter(Boolean).map(String) : [];
}

function readKeys(controls: Controls): Pick<Imported, 'keys' | 'leftKeys'> {
  const keys: [Binding, string[]][] = [];
  const leftKeys: string[] = [];
  for (const action of Object.keys(TTC_ACTIONS) as (keyof typeof TTC_ACTIONS)[]) {
    const codes: string[] = [];
    for (const name of new Set(namesOf(controls, action))) {
      const code = codeNamed(name);
      if (code && codes.length < MOST_KEYS) codes.push(code);
      else leftKeys.push(name);
    }
    if (codes.length > 0) keys.push([TTC_ACTIONS[action], codes]);
  }
  return { keys, leftKeys };
}

export function readTtc(text: string): Imported {
  const file = v.safeParse(
    fileSchema,
    attempt(() => parseJson(text)),
  );
  if (!file.success) throw ttcProblems.notSettings();
  return { ...readHandling(file.output.handling), ...readKeys(file.output.controls) };
}

/** An action that the file gives no key keeps those of its own that are still free. */
export const withImportedKeys = (bindings: Bindings, { keys }: Imported): Bindings =>
  keys.reduce((changed, [binding, codes]) => assigned(changed, binding, codes), bindings);
