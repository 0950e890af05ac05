import * as v from 'valibot';
import { LIMITS } from '../../protocol/limits.ts';
import { Collection } from '../storage/collection.ts';

/** Enough to undo a long sitting, and few enough to store after every edit. */
const KEPT_EDITS = 200;
/** A large level keeps fewer, or its draft would outgrow what the server syncs. */
const KEPT_CHARACTERS = LIMITS.itemBytes / 2;

/** A level being made, with its edit history. */
export interface Draft<Value> {
  readonly name: string;
  readonly editedAt: number;
  readonly past: readonly Value[];
  readonly now: Value;
  readonly future: readonly Value[];
}

export function draftCollection<Value>(game: string, value: v.GenericSchema<unknown, Value>): Collection<Draft<Value>> {
  const schema = v.object({
    name: v.string(),
    editedAt: v.number(),
    past: v.array(value),
    now: value,
    future: v.array(value),
  });
  return new Collection(`${game}-draft`, schema as v.GenericSchema<unknown, Draft<Value>>);
}

export const newDraft = <Value>(now: Value, name = ''): Draft<Value> => ({
  name,
  editedAt: 0,
  past: [],
  now,
  future: [],
});

function worthKeeping<Value>(past: readonly Value[]): Value[] {
  let characters = 0;
  const firstTooOld = past.findLastIndex((value) => {
    characters += JSON.stringify(value).length;
    return characters > KEPT_CHARACTERS;
  });
  return past.slice(firstTooOld + 1).slice(-KEPT_EDITS);
}

export function edited<Value>(draft: Draft<Value>, now: Value): Draft<Value> {
  if (JSON.stringify(now) === JSON.stringify(draft.now)) return draft;
  return { ...draft, past: worthKeeping([...draft.past, draft.now]), now, future: [] };
}

export function undone<Value>(draft: Draft<Value>): Draft<Value> {
  const { past, now, future } = draft;
  return past.length === 0
    ? draft
    : { ...draft, past: past.slice(0, -1), now: past[past.length - 1], future: [now, ...future] };
}

export function redone<Value>(draft: Draft<Value>): Draft<Value> {
  const { past, now, future } = draft;
  return future.length === 0 ? draft : { ...draft, past: [...past, now], now: future[0], future: future.slice(1) };
}
