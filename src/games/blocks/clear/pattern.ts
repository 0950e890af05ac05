import { excerpt } from '../../../core/problem.ts';
import { PIECE_KINDS } from '../pieces.ts';
import { problems as blocksProblems } from '../problems.ts';
import { problems } from './problems.ts';

const MOST_QUEUES = 1_000_000;
const LONGEST_QUEUE = 30;
export const WHOLE_BAG = PIECE_KINDS.join('');

/** `count` of the pieces in `kinds`, in any order and none twice. */
export interface Draw {
  readonly kinds: string;
  readonly count: number;
}

const DRAW = /^(?:([IOTLJSZ*])|\[(\^?)([IOTLJSZ]+)\])(?:P(\d+)|(!))?/;
/** A fumen's way to write one queue: `#Q=[hold](current)next`. */
const QUIZ = /#Q=\[(\w?)\]\((\w?)\)/g;

function readDraws(text: string): Draw[] {
  const draws: Draw[] = [];
  for (let rest = text; rest; ) {
    const [part, letter, negated, listed = letter, count = '1', isAll] = DRAW.exec(rest) ?? [];
    if (!part) throw problems.badPattern({ rest: excerpt(rest) });
    const kinds = PIECE_KINDS.filter((kind) => letter === '*' || listed.includes(kind) !== !!negated).join('');
    const draw = { kinds, count: isAll ? kinds.length : Number(count) };
    if (draw.count < 1 || draw.count > kinds.length) {
      throw problems.badDraw({ part: excerpt(part.replace('P', 'p')), kinds: kinds.length });
    }
    draws.push(draw);
    if (lengthOf(draws) > LONGEST_QUEUE) throw blocksProblems.queueLength({ min: 1, max: LONGEST_QUEUE });
    rest = rest.slice(part.length);
  }
  return draws;
}

const lengthOf = (draws: readonly Draw[]): number => draws.reduce((sum, { count }) => sum + count, 0);

const arrangements = (kinds: number, count: number): number => (count ? kinds * arrangements(kinds - 1, count - 1) : 1);

const sizeOf = (draws: readonly Draw[]): number =>
  draws.reduce((product, { kinds, count }) => product * arrangements(kinds.length, count), 1);

/** Every queue that the draws can give, one after another. */
export function queuesOf(draws: readonly Draw[]): string[] {
  const queues: string[] = [];
  function extend(queue: string, next: number, kinds: string, count: number): void {
    if (count > 0) for (const kind of kinds) extend(queue + kind, next, kinds.replace(kind, ''), count - 1);
    else if (next < draws.length) extend(queue, next + 1, draws[next].kinds, draws[next].count);
    else queues.push(queue);
  }
  extend('', 0, '', 0);
  return queues;
}

/** The queues of a pattern in solution-finder's notation, each once. They are all of one length. */
export function readPattern(text: string): string[] {
  const patterns = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(QUIZ, '$2$1')
    .replace(/#.*/g, '')
    .split(/[;\n]/)
    .map((line) => readDraws(line.replace(/[\s,'"]/g, '')))
    .filter((draws) => draws.length > 0);
  if (patterns.length === 0) throw blocksProblems.queueLength({ min: 1, max: LONGEST_QUEUE });
  if (new Set(patterns.map(lengthOf)).size > 1) throw problems.unevenPatterns();
  if (patterns.reduce((sum, draws) => sum + sizeOf(draws), 0) > MOST_QUEUES) {
    throw problems.tooManyQueues({ max: MOST_QUEUES });
  }
  return patterns.length > 1 ? [...new Set(patterns.flatMap(queuesOf))] : queuesOf(patterns[0]);
}
