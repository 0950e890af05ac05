import type { Random } from '../../../core/random.ts';
import { HEADINGS, VOCABULARY_1 } from '../vocabulary.ts';
import { under } from './helpers.ts';

const { properties: PROPERTIES, relations: RELATIONS, specialNouns: SPECIAL_NOUNS, verbs: VERBS } = VOCABULARY_1;
const NOUNS = ['CAT', 'ROCK', 'KEY', 'FLAG'];

function randomLaw(random: Random): string {
  const rarely = (words: string): string => (random.below(8) === 0 ? words : '');
  const noun = (): string => random.pick(random.below(12) === 0 ? SPECIAL_NOUNS : NOUNS);
  const relation = random.pick(RELATIONS);
  const argument = relation === 'FACING' && random.below(2) === 0 ? random.pick(HEADINGS) : noun();
  const condition = rarely(`${rarely('NOT')} ${relation} ${argument}`);
  const says =
    random.below(6) === 0
      ? `${random.pick(VERBS)} ${rarely('NOT')} ${noun()}`
      : `IS ${rarely('NOT')} ${random.pick(PROPERTIES)} ${rarely(`AND ${random.pick(PROPERTIES)}`)}`;
  return `${rarely(rarely('LONELY'))} ${rarely('NOT')} ${noun()} ${condition} ${says}`.trim().replace(/ +/g, ' ');
}

/** A small room under random laws, which among them use the whole vocabulary. Half of the rooms hold loose words. */
export function randomLevel(random: Random, width: number, height: number): string {
  const cells: string[][] = Array.from({ length: width * height }, () => []);
  const free = random.shuffled(cells);
  const objects = [...NOUNS, ...NOUNS.filter(() => random.below(3) === 0)].map((noun) => noun.toLowerCase());
  const loose = random.below(2) === 0 ? [random.pick(NOUNS), 'IS', random.pick([...PROPERTIES, ...NOUNS])] : [];
  for (const object of objects) {
    const cell = random.below(6) === 0 ? random.pick(cells) : (free.pop() ?? cells[0]);
    cell.push(`${object}:${random.pick([...'udlr'])}`);
  }
  // In a row or nearly, so that a few pushes make or break the sentence.
  const row = random.below(height);
  loose.forEach((word, x) => {
    cells[(random.below(4) === 0 ? random.below(height) : row) * width + x].push(word);
  });
  const laws = ['CAT IS YOU', 'FLAG IS WIN', ...Array.from({ length: 1 + random.below(5) }, () => randomLaw(random))];
  const texts = cells.map((stack) => stack.join('+') || '.');
  const rows = Array.from({ length: height }, (_, y) => texts.slice(y * width, (y + 1) * width).join(' '));
  return under(laws.join(', '), rows.join('/'));
}
