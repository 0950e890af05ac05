import type { Piece } from './board.ts';
import { bits, type Trait } from './lexicon.ts';
import type { View } from './view.ts';

export const WAVES = ['you', 'move', 'shift'] as const;
/** The passes that follow movement, in order. The rules are read again before each group. */
export const PASSES = [
  ['transform'],
  ['tele', 'align'],
  ['sink', 'weak', 'melt', 'defeat', 'open', 'make', 'win'],
] as const;

export type WaveName = (typeof WAVES)[number];
export type PassName = (typeof PASSES)[number][number];
/** Why a unit is destroyed: a word, or it left the board, was one too many in its cell, or went with the level. */
export type Cause =
  ('sink' | 'weak' | 'melt' | 'defeat' | 'open' | 'eat' | 'boom' | 'bonus' | 'done') | ('edge' | 'crowd' | 'level');

/** How an occupant answers a unit that enters its cell. Where plugins differ, the lowest number holds. */
export const Meeting = {
  /** No obstacle, and both are destroyed. */
  unlock: 0,
  swap: 1,
  /** It is pushed, or breaks if it cannot move. */
  crush: 2,
  push: 3,
  /** No obstacle, even if it would block. */
  giveWay: 4,
  block: 5,
  pass: 6,
} as const;
export type Meeting = (typeof Meeting)[keyof typeof Meeting];

/** What a plugin may ask for. Nothing changes until its wave or pass ends; then all requests land together. */
export interface Requests {
  face(piece: Piece, direction: number): void;
  teleport(piece: Piece, cell: number): void;
  destroy(piece: Piece, cause: Cause): void;
  isDoomed(piece: Piece): boolean;
  /** Takes a unit away without destroying it, and leaves these kinds in its place. */
  replace(piece: Piece, kinds: readonly number[]): void;
  /** Creates a unit in the cell of `source`, with its facing. */
  add(source: Piece, kind: number): void;
  /** The same, unless a unit of that noun is there or has been asked for there. */
  addIfMissing(source: Piece, kind: number): void;
  win(): void;
}

/** A unit that turns to `direction`, then takes part in the first `steps` waves. */
export interface Mover {
  readonly piece: Piece;
  readonly direction: number;
  readonly steps: number;
}

type Check = (view: View, ask: Requests) => void;

export interface Plugin {
  /** It sleeps unless a rule in force has one of these. */
  readonly words: readonly Trait[];
  readonly start?: Check;
  readonly movers?: { readonly [Name in WaveName]?: (view: View) => Mover[] };
  /** May `mover` enter the cell of `occupant`? `isLeading` is false when it is being pushed or pulled. */
  readonly meet?: (view: View, mover: Piece, occupant: Piece, isLeading: boolean) => Meeting;
  /** A unit is going to move. Returns the units that try to follow it. */
  readonly moved?: (view: View, piece: Piece, direction: number) => readonly Piece[];
  readonly blocked?: (view: View, ask: Requests, piece: Piece) => void;
  readonly destroyed?: (view: View, ask: Requests, piece: Piece) => void;
  readonly checks?: { readonly [Name in PassName]?: Check };
}

function gather(plugins: readonly Plugin[]) {
  const each = <Hook>(pick: (plugin: Plugin) => Hook | undefined): Hook[] =>
    plugins.flatMap((plugin) => pick(plugin) ?? []);
  const isUsed = (hooks: readonly unknown[]): boolean => hooks.length > 0;
  return {
    start: each((plugin) => plugin.start),
    waves: WAVES.map((name) => ({ name, movers: each((plugin) => plugin.movers?.[name]) })).filter(({ movers }) =>
      isUsed(movers),
    ),
    meet: each((plugin) => plugin.meet),
    moved: each((plugin) => plugin.moved),
    blocked: each((plugin) => plugin.blocked),
    destroyed: each((plugin) => plugin.destroyed),
    passes: PASSES.map((group) => group.map((name) => each((plugin) => plugin.checks?.[name])).filter(isUsed)),
  };
}

export type Hooks = Readonly<ReturnType<typeof gather>>;

/** Gives the hooks of the plugins that a set of traits wakes. */
export type Controller = (traits: number) => Hooks;

export function joinPlugins(plugins: readonly Plugin[]): Controller {
  const known = new Map<number, Hooks>();
  return (traits) => {
    let hooks = known.get(traits);
    if (!hooks) {
      if (known.size > 1000) known.clear();
      hooks = gather(plugins.filter(({ words }) => bits(...words) & traits));
      known.set(traits, hooks);
    }
    return hooks;
  };
}
