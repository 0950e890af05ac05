import type { Options } from '../../core/game.ts';
import { excerpt } from '../../core/problem.ts';
import { problems as coreProblems } from '../../core/problems.ts';
import { formatField, parseField, withoutFullRows } from './field.ts';
import type { KickSet } from './kicks.ts';
import { MICROSECONDS, microseconds } from './microseconds.ts';
import { PIECE_KINDS, type PieceKind, parseQueue } from './pieces.ts';
import { problems } from './problems.ts';
import { ATTACK_TABLES, type AttackTable } from './scoring.ts';
import { SPIN_RULES, type SpinRule } from './turn.ts';

export const CLASSIC_MODES = ['easy', 'extreme', 'duel'] as const;
export const MODERN_MODES = ['marathon', 'sprint', 'ultra', 'dig', 'survival', 'practice', 'versus'] as const;
export type Mode = (typeof CLASSIC_MODES | typeof MODERN_MODES)[number];

/** Times are in milliseconds; those of handling may have three decimals. A type rather than an interface, so that it is also a record's `Options`. */
export type BlocksOptions = {
  readonly mode: Mode;
  readonly width: number;
  readonly height: number;
  /** Classic: the time that a row takes at level 1. */
  readonly fall: number;
  readonly kicks: KickSet;
  /** The first level. At 0 nothing falls. */
  readonly level: number;
  /** The lines that win (in Dig, the rows of garbage), or 0 for no end. */
  readonly lines: number;
  /** The number of pieces that ends the game, or 0. */
  readonly pieces: number;
  /** How long a direction is held before it repeats. */
  readonly das: number;
  /** The time between repeats. 0 goes straight to the wall. */
  readonly arr: number;
  /** The time that a soft-dropped row takes. 0 goes straight to the stack. */
  readonly softDrop: number;
  /** Whether a direction that is still held must charge again when the opposite one is released. */
  readonly dasCancel: boolean;
  /** How long a hard drop is ignored after a piece locks by itself. */
  readonly dropGuard: number;
  /** Practice: the pieces dealt before the first bag. */
  readonly queue: string;
  /** Practice: the field at the start. */
  readonly field: string;
  /** Practice: the piece held at the start. Left out where there is none. */
  readonly hold?: PieceKind;
  /** Practice: the game comes from another site, where its aim was this mode's. */
  readonly imported?: (typeof IMPORTED_AIMS)[number];
  /** Versus: the strength of the bot that is the second player, or 0 for a person. */
  readonly bot: number;
} & Partial<Extras>;

/** Options that are left out while they are off, so that a game without them reads alike in every release. */
export type Extras = {
  /** How long a direction that is held against a wall waits after a turn or a new piece. */
  readonly dcd: number;
  /** Whether a turn key that is down as a piece enters turns it. */
  readonly irs: boolean;
  /** Whether the hold key, if it is down as a piece enters, holds it. */
  readonly ihs: boolean;
  readonly spins: SpinRule;
  /** Whether a long back-to-back chain attacks once more as it breaks. */
  readonly surge: boolean;
  readonly attack: AttackTable;
  /** Practice: the rows that come in after every seventh piece. */
  readonly garbage: number;
  /** Whether a finesse fault ends the game. */
  readonly faultless: boolean;
};

export const EXTRAS_OFF: Extras = {
  dcd: 0,
  irs: false,
  ihs: false,
  spins: 't',
  surge: false,
  attack: 'standard',
  garbage: 0,
  faultless: false,
};

type Name = keyof BlocksOptions;
type NumberName = { [Key in Name]-?: Required<BlocksOptions>[Key] extends number ? Key : never }[Name];

export const MODERN_WIDTH = 10;
export const MODERN_HEIGHT = 20;
export const MAX_SET_QUEUE = 3000;
const IMPORTED_AIMS = ['sprint', 'dig', 'ultra'] as const;

export const LIMITS: Readonly<Record<NumberName, { readonly min: number; readonly max: number }>> = {
  width: { min: 4, max: 40 },
  height: { min: 8, max: 60 },
  fall: { min: 100, max: 2000 },
  level: { min: 1, max: 20 },
  lines: { min: 1, max: 1000 },
  pieces: { min: 0, max: 50_000 },
  das: { min: 0, max: 1000 },
  arr: { min: 0, max: 500 },
  softDrop: { min: 0, max: 500 },
  dropGuard: { min: 0, max: 500 },
  dcd: { min: 0, max: 500 },
  bot: { min: 0, max: 6 },
  garbage: { min: 0, max: 8 },
};

const DEFAULTS: Omit<BlocksOptions, 'mode'> = {
  width: MODERN_WIDTH,
  height: MODERN_HEIGHT,
  fall: 1000,
  kicks: 'srs',
  level: 1,
  lines: 0,
  pieces: 0,
  das: 167,
  arr: 33,
  softDrop: 33,
  dasCancel: false,
  dropGuard: 100,
  queue: '',
  field: '',
  bot: 0,
};

export const HANDLING_TIMES = ['das', 'arr', 'softDrop', 'dropGuard', 'dcd'] as const;
export type HandlingTime = (typeof HANDLING_TIMES)[number];

const WITHOUT_DEFAULT = ['mode', 'hold', 'imported'];
const HANDLING: readonly Name[] = [...HANDLING_TIMES, 'dasCancel', 'irs', 'ihs'];
/** They change what a clear is worth, so no mode with a leaderboard has them. */
export const ATTACK_RULES = ['spins', 'surge', 'attack'] as const;
export type AttackRules = Pick<Extras, (typeof ATTACK_RULES)[number]>;

interface ModeOptions {
  /** What a player may choose besides handling. */
  readonly free: readonly Name[];
  readonly defaults?: Partial<BlocksOptions>;
  /** Options for which this mode also takes 0, to mean "none". */
  readonly optional?: readonly Name[];
}

const CLASSIC: ModeOptions = { free: ['width', 'height', 'fall'], defaults: { kicks: 'none' } };

const BY_MODE: Readonly<Record<Mode, ModeOptions>> = {
  easy: CLASSIC,
  extreme: CLASSIC,
  duel: CLASSIC,
  marathon: { free: ['kicks', 'level', 'lines'], defaults: { lines: 150 }, optional: ['lines'] },
  sprint: { free: ['kicks', 'lines', 'faultless'], defaults: { lines: 40 } },
  ultra: { free: ['kicks'] },
  dig: { free: ['kicks', 'lines', 'faultless'], defaults: { lines: 18 }, optional: ['lines'] },
  survival: { free: ['kicks'] },
  practice: {
    free: ['kicks', 'level', 'pieces', 'queue', 'field', 'hold', 'imported', 'garbage', ...ATTACK_RULES],
    defaults: { level: 0 },
    optional: ['level'],
  },
  versus: { free: ['kicks', 'bot', ...ATTACK_RULES] },
};

export function oneOf<Value>(option: string, value: unknown, choices: readonly Value[]): Value {
  if (choices.includes(value as Value)) return value as Value;
  throw coreProblems.unknownChoice({ option, value: excerpt(String(value)), choices: choices.join(', ') });
}

export function wholeNumber(option: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw problems.outOfRange({ option, min, max });
}

/** The nearest time that the rules can keep: a whole number of microseconds. */
export const toHandlingTime = (milliseconds: number): number => microseconds(milliseconds) / MICROSECONDS;

export function isHandlingTime(option: HandlingTime, value: unknown): value is number {
  const { min, max } = LIMITS[option];
  return typeof value === 'number' && value >= min && value <= max && value === toHandlingTime(value);
}

function checked(option: Name, value: unknown, mode: Mode): Options[string] {
  switch (option) {
    case 'mode':
      return mode;
    case 'kicks':
      return oneOf(option, value, ['srs', 'srs+']);
    case 'hold':
      return oneOf(option, value, PIECE_KINDS);
    case 'imported':
      return oneOf(option, value, IMPORTED_AIMS);
    case 'spins':
      return oneOf(option, value, SPIN_RULES);
    case 'attack':
      return oneOf(option, value, ATTACK_TABLES);
    case 'dasCancel':
    case 'irs':
    case 'ihs':
    case 'surge':
    case 'faultless':
      return oneOf(option, value, [true, false]);
    case 'das':
    case 'arr':
    case 'softDrop':
    case 'dropGuard':
    case 'dcd':
      if (isHandlingTime(option, value)) return value;
      throw problems.badTime({ option, ...LIMITS[option] });
    case 'queue':
    case 'field':
      if (typeof value !== 'string') throw problems.notText({ option });
      return option === 'queue'
        ? parseQueue(value, 0, MAX_SET_QUEUE).join('')
        : formatField(withoutFullRows(parseField(value, MODERN_WIDTH)));
    default: {
      const { min, max } = LIMITS[option];
      return wholeNumber(option, value, BY_MODE[mode].optional?.includes(option) ? 0 : min, max);
    }
  }
}

/**
 * Fills in defaults and checks limits. An option that the mode does not offer keeps the mode's own value, so a
 * caller may pass all of a player's settings to any mode.
 */
export function resolveOptions(given: Partial<BlocksOptions> | Options = {}): BlocksOptions {
  const mode = oneOf('mode', given.mode ?? 'marathon', [...CLASSIC_MODES, ...MODERN_MODES]);
  const { free, defaults } = BY_MODE[mode];
  const chosen: Record<string, Options[string]> = {};
  for (const [key, value] of Object.entries(given)) {
    if (!WITHOUT_DEFAULT.includes(key) && !Object.hasOwn(DEFAULTS, key) && !Object.hasOwn(EXTRAS_OFF, key))
      throw problems.unknownOption({ option: excerpt(key) });
    const name = key as Name;
    const isOff = value === undefined || value === (EXTRAS_OFF as Options)[name];
    if (!isOff && [...free, ...HANDLING].includes(name)) chosen[name] = checked(name, value, mode);
  }
  return { mode, ...DEFAULTS, ...defaults, ...chosen };
}

/** Whether results compare with other players': only handling and kicks differ from the mode's defaults. */
export function isStandard(options: BlocksOptions): boolean {
  const standard = resolveOptions({ mode: options.mode });
  return BY_MODE[options.mode].free.every((name) => name === 'kicks' || options[name] === standard[name]);
}

/** A ranked run's options in full, if they are the standard ones of its board's mode. */
export function standardOptions(board: Options, run: Options): BlocksOptions | undefined {
  const options = resolveOptions(run);
  return options.mode === board.mode && isStandard(options) ? options : undefined;
}

/** The mode by whose aim a placement is good or bad. */
export const aimOf = ({ mode, imported }: BlocksOptions): Mode => imported ?? mode;
