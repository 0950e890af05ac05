import * as v from 'valibot';
import type { GameEntry } from '../../../core/game.ts';
import { MAX_TITLE_LENGTH } from '../../../core/pack.ts';
import type { Paper } from '../../../core/paper.ts';
import { defineProblems, excerpt } from '../../../core/problem.ts';
import { games } from '../../../games/index.ts';
import type { Address } from '../../platform/address.ts';
import { routes } from '../../platform/routes.ts';
import { isShown } from '../../settings/limits.ts';
import { decodeFragment, isSharedFragment, linkProblems } from '../../share/fragment.ts';
import { PAPER_SIZES, type PaperSize } from './sheets/page.ts';

export const MOST_A_PAGE = 12;
export const MOST_SHEETS = 40;

const problems = defineProblems('worksheet', {
  notInRange: ({ name, value, most }: { name: string; value: string; most: number }) => ({
    en: `In a worksheet's address, "${name}" is a whole number from 1 to ${most}, not "${value}".`,
    zh: `练习纸网址里的“${name}”必须是 1 到 ${most} 的整数，不能是“${value}”。`,
  }),
  notAChoice: ({ name, value, choices }: { name: string; value: string; choices: string }) => ({
    en: `In a worksheet's address, "${name}" is one of ${choices}, not "${value}".`,
    zh: `练习纸网址里的“${name}”只能是 ${choices} 之一，不能是“${value}”。`,
  }),
});

/** A game that has worksheets, under the name of the page that its QR codes open. */
export interface Subject {
  readonly id: string;
  readonly game: GameEntry & Required<Pick<GameEntry, 'paper'>>;
}

/** Paper has no pictures, so Picture Slide goes as its edition, Number Slide. */
export const subjects: readonly Subject[] = games.flatMap(({ paper, ...game }) =>
  paper ? { id: game.editions?.[0].id ?? game.id, game: { ...game, paper } } : [],
);

/** All that decides the sheets. It lives in the address. */
export interface Order {
  readonly subject: Subject;
  readonly stars: number;
  readonly each: number;
  readonly sheets: number;
  readonly title: string;
  readonly seed: string;
  readonly size: PaperSize;
  readonly hasAnswers: boolean;
  readonly hasCutOut: boolean;
}

function wholeNumber(name: string, text: string, most: number): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw problems.notInRange({ name, value: excerpt(text), most });
}

const notAChoice = (name: string, value: string, choices: readonly string[]): Error =>
  problems.notAChoice({ name, value: excerpt(value), choices: choices.join(', ') });

export function subjectAt(at: Address): Subject {
  const first = subjects.find(({ id }) => isShown(id)) ?? subjects[0];
  const { game: wanted = first.id } = routes.worksheet.read(at);
  const subject = subjects.find(({ id, game }) => id === wanted || game.id === wanted);
  if (subject) return subject;
  const choices = subjects.map(({ id }) => id);
  throw notAChoice('game', wanted, choices);
}

/** Throws a `Problem` that names what is wrong with the address. */
export function orderAt(at: Address, paper: Paper): Order {
  const query = routes.worksheet.read(at);
  const size = (query.paper ?? 'a4').toLowerCase();
  if (!Object.hasOwn(PAPER_SIZES, size)) throw notAChoice('paper', size, Object.keys(PAPER_SIZES));
  return {
    subject: subjectAt(at),
    stars: wholeNumber('stars', query.stars ?? '1', paper.deals.length),
    each: wholeNumber('each', query.each ?? String(paper.aPage), MOST_A_PAGE),
    sheets: wholeNumber('sheets', query.sheets ?? '1', MOST_SHEETS),
    title: [...(query.title ?? '').trim()].slice(0, MAX_TITLE_LENGTH).join(''),
    seed: query.seed ?? '',
    size: size as PaperSize,
    hasAnswers: !query.unanswered,
    hasCutOut: !!query.cutout,
  };
}

const given = v.object({ puzzles: v.pipe(v.array(v.string()), v.nonEmpty()) });

/** The puzzles of an editor or a pack, where the address names some. */
export async function givenAt(at: Address): Promise<readonly string[] | undefined> {
  const { pack } = routes.worksheet.read(at);
  if (pack !== undefined) {
    const { loadPack } = await import('../../games/words/packs/packs.ts');
    return (await loadPack(pack)).pack.levels.map(({ puzzle }) => puzzle);
  }
  if (!isSharedFragment(at.fragment)) return undefined;
  const shared = decodeFragment(at.fragment);
  if (!v.is(given, shared)) throw linkProblems.damaged();
  return shared.puzzles;
}
