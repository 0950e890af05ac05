import type { Cell, PieceKind, Turn } from './pieces.ts';

export type KickSet = 'none' | 'srs' | 'srs+';

/** The shifts that a turn tries in order, by the orientation it leaves and the one it reaches. */
type KickTable = readonly (readonly (readonly Cell[])[])[];

const ORIENTATIONS = [...'0R2L'];

/** Every turn is first tried in place, so the tables leave that out. */
function table(shifts: Readonly<Record<string, string>>): KickTable {
  const parse = (pair: string): Cell => {
    const [x, y] = pair.split(',').map(Number);
    return [x, y];
  };
  return ORIENTATIONS.map((from) =>
    ORIENTATIONS.map((to) => ['0,0', ...(shifts[`${from}>${to}`]?.split(' ') ?? [])].map(parse)),
  );
}

const IN_PLACE = table({});

const THREE_WIDE = table({
  '0>R': '-1,0 -1,1 0,-2 -1,-2',
  'R>0': '1,0 1,-1 0,2 1,2',
  'R>2': '1,0 1,-1 0,2 1,2',
  '2>R': '-1,0 -1,1 0,-2 -1,-2',
  '2>L': '1,0 1,1 0,-2 1,-2',
  'L>2': '-1,0 -1,-1 0,2 -1,2',
  'L>0': '-1,0 -1,-1 0,2 -1,2',
  '0>L': '1,0 1,1 0,-2 1,-2',
  '0>2': '0,1 1,1 -1,1 1,0 -1,0',
  '2>0': '0,-1 -1,-1 1,-1 -1,0 1,0',
  'R>L': '1,0 1,2 1,1 0,2 0,1',
  'L>R': '-1,0 -1,2 -1,1 0,2 0,1',
});

const LONG_HALF_TURNS = { '0>2': '0,1', '2>0': '0,-1', 'R>L': '1,0', 'L>R': '-1,0' };

const LONG = table({
  '0>R': '-2,0 1,0 -2,-1 1,2',
  'R>0': '2,0 -1,0 2,1 -1,-2',
  'R>2': '-1,0 2,0 -1,2 2,-1',
  '2>R': '1,0 -2,0 1,-2 -2,1',
  '2>L': '2,0 -1,0 2,1 -1,-2',
  'L>2': '-2,0 1,0 -2,-1 1,2',
  'L>0': '1,0 -2,0 1,-2 -2,1',
  '0>L': '-1,0 2,0 -1,2 2,-1',
  ...LONG_HALF_TURNS,
});

/** The same shifts as `LONG`, ordered so that left and right mirror each other. */
const LONG_MIRRORED = table({
  '0>R': '1,0 -2,0 -2,-1 1,2',
  'R>0': '-1,0 2,0 -1,-2 2,1',
  'R>2': '-1,0 2,0 -1,2 2,-1',
  '2>R': '-2,0 1,0 -2,1 1,-2',
  '2>L': '2,0 -1,0 2,1 -1,-2',
  'L>2': '1,0 -2,0 1,2 -2,-1',
  'L>0': '1,0 -2,0 1,-2 -2,1',
  '0>L': '-1,0 2,0 2,-1 -1,2',
  ...LONG_HALF_TURNS,
});

function tableFor(kicks: KickSet, kind: PieceKind): KickTable {
  if (kicks === 'none' || kind === 'O') return IN_PLACE;
  if (kind !== 'I') return THREE_WIDE;
  return kicks === 'srs' ? LONG : LONG_MIRRORED;
}

export function kicksOf(kicks: KickSet, kind: PieceKind, orientation: number, turn: Turn): readonly Cell[] {
  return tableFor(kicks, kind)[orientation][(orientation + turn) & 3];
}

/** The fifth test of a quarter turn, one across and two up or down, makes any T-spin a full one. */
export const isFarKick = (turn: Turn, kick: number): boolean => turn !== 2 && kick === 4;
