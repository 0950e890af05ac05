import { type GenerateRequest, type Generator, stateAfter } from '../../core/game.ts';
import { Random } from '../../core/random.ts';
import { type Board, CLASSIC, type Size } from './board.ts';
import { deal, type Frame } from './deal.ts';
import { bottomCentre, formatBoard, relettered } from './notation.ts';
import { problems } from './problems.ts';
import { klotski } from './rules.ts';
import { searchAStar } from './solve/astar.ts';
import { Family } from './solve/family.ts';
import { type Packed, pack, unpack } from './solve/packed.ts';
import { spelled } from './solve/spell.ts';

type Range = NonNullable<GenerateRequest['par']>;

/** What one deal gave, and how many positions it cost. */
interface Attempt {
  readonly work: number;
  readonly found?: { readonly board: Board; readonly par: number };
}

const SIDES = { min: 4, max: 6 };
const CLASSIC_PAR = { min: 20, max: 60 };
const OTHER_PAR = { min: 10, max: 30 };

/** Positions looked at before giving up. A count, not a time, so that every machine gives the same answer. */
const MAX_WORK = 4_000_000;
const MAX_ASTAR_POSITIONS = 60_000;
/** A position costs A* about as much as this many packed ones. */
const ASTAR_WEIGHT = 5;
/** Charged for each deal, so that boards on which nothing can move also use up the allowance. */
const WORK_A_DEAL = 500;

const SQUARE = { width: 2, height: 2 };
const LYING = { width: 2, height: 1 };
const UPRIGHT = { width: 1, height: 2 };
const SINGLE = { width: 1, height: 1 };
const SOLDIERS = 4;

/** Cao Cao, four soldiers, and generals until few cells are left: on 4x5, the traditional five and two gaps. */
function chooseSet({ width, height }: Size, random: Random): Size[] {
  const gaps = Math.max(2, Math.floor((width * height) / 8));
  const generals = Math.floor((width * height - 4 - SOLDIERS - gaps) / 2);
  const lying = random.below(generals + 1);
  return [
    SQUARE,
    ...Array.from({ length: generals }, (_, index) => (index < lying ? LYING : UPRIGHT)),
    ...Array.from({ length: SOLDIERS }, () => SINGLE),
  ];
}

/** A par in the range, and at most `longest`. */
const choosePar = ({ min, max }: Range, longest: number, random: Random): number | undefined =>
  longest < min ? undefined : min + random.below(Math.min(max, longest) - min + 1);

/** A family's table gives the par of every board in it, so even the rarest par is found. */
function fromFamily(start: Packed, range: Range, random: Random): Attempt {
  const family = new Family(start, true);
  family.explore('complete', () => true);
  const distances = family.distances();
  const work = family.boards.size;
  const longest = distances.reduce((most, distance) => Math.max(most, distance));
  const par = choosePar(range, longest, random);
  if (par === undefined) return { work };
  const members = [...distances.keys()].filter((number) => distances[number] === par);
  return { work, found: { board: unpack(family.boards.at(random.pick(members))), par } };
}

/** Other families are too large to list. The rest of a shortest line is shortest, so each board on one has a par. */
function fromLine(start: Board, range: Range, random: Random): Attempt {
  let work = 0;
  const result = searchAStar(start, { anyDistance: true }, (positions) => {
    work = positions * ASTAR_WEIGHT;
    return positions < MAX_ASTAR_POSITIONS;
  });
  const finding = spelled(start, result, 'optimal');
  if (!('moves' in finding)) return { work };
  const par = choosePar(range, finding.moves.length, random);
  if (par === undefined) return { work };
  const board = stateAfter(klotski, start, finding.moves.slice(0, -par));
  return { work, found: { board: relettered(board), par } };
}

/** Where Cao Cao cannot be centred, he leaves by the bottom right corner. */
function frameOf({ width, height }: Size): Frame {
  const isAllowed = (side: number): boolean => Number.isInteger(side) && side >= SIDES.min && side <= SIDES.max;
  if (!isAllowed(width) || !isAllowed(height)) throw problems.sizeNotGenerated(SIDES);
  const corner = { x: width - SQUARE.width, y: height - SQUARE.height };
  return { width, height, target: bottomCentre({ width, height }, SQUARE) ?? corner };
}

/** Never a solved board, whatever the range. */
function unsolvedRange({ min, max }: Range): Range {
  if (!Number.isInteger(min) || !Number.isInteger(max) || min > max || max < 1) throw problems.badPar();
  return { min: Math.max(1, min), max };
}

export const generate: Generator = async ({ seed, size = CLASSIC, par }) => {
  const frame = frameOf(size);
  const isTraditional = frame.width === CLASSIC.width && frame.height === CLASSIC.height;
  const range = unsolvedRange(par ?? (isTraditional ? CLASSIC_PAR : OTHER_PAR));
  const random = Random.fromSeed(seed);
  for (let spent = 0; spent < MAX_WORK; spent += WORK_A_DEAL) {
    const board = deal(frame, chooseSet(frame, random), random);
    if (!board) continue;
    const packed = pack(board);
    const { work, found } = packed ? fromFamily(packed, range, random) : fromLine(board, range, random);
    if (found) return { puzzle: formatBoard(found.board), par: found.par };
    spent += work;
  }
  throw problems.parNotFound({ width: frame.width, height: frame.height, ...range });
};
