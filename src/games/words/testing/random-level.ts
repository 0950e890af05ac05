import type { Random } from '../../../core/random.ts';
import { VERSIONS, type Version } from '../versions.ts';
import { HEADINGS, LOOKS, type Vocabulary } from '../vocabulary.ts';
import { under } from './helpers.ts';

const NOUNS = ['CAT', 'ROCK', 'KEY', 'FLAG'];

/** Looks do nothing, so one stands for all. Half the time, the first version's words make up for being few. */
function propertiesOf(random: Random, vocabulary: Vocabulary): readonly string[] {
  const { properties } = vocabulary.hasLetters && random.below(2) === 0 ? VERSIONS[0].vocabulary : vocabulary;
  return properties.filter((word) => !LOOKS.slice(1).some((look) => look === word));
}

function randomLaw(random: Random, vocabulary: Vocabulary): string {
  const rarely = (words: string): string => (random.below(8) === 0 ? words : '');
  const noun = (): string => random.pick(random.below(10) === 0 ? vocabulary.specialNouns : NOUNS);
  const property = (): string => random.pick(propertiesOf(random, vocabulary));
  const relation = random.pick(vocabulary.relations);
  const heading = relation === 'FACING' && random.below(2) === 0 && random.pick(HEADINGS);
  const argument = relation === 'FEELING' ? property() : heading || noun();
  const condition = rarely(`${rarely('NOT')} ${relation} ${argument}`);
  const says =
    random.below(vocabulary.hasLetters ? 3 : 6) === 0
      ? `${random.pick(vocabulary.verbs)} ${rarely('NOT')} ${noun()}`
      : `IS ${rarely('NOT')} ${property()} ${rarely(`AND ${property()}`)}`;
  const prefix = random.below(20) === 0 ? random.pick(vocabulary.prefixes) : '';
  return `${prefix} ${rarely('NOT')} ${noun()} ${condition} ${says}`.trim().replace(/ +/g, ' ');
}

/** A small room under random laws, which among them use the whole vocabulary. Half of the rooms hold loose words. */
export function randomLevel(random: Random, width: number, height: number, version: Version = VERSIONS[0]): string {
  const { vocabulary, number } = version;
  const cells: string[][] = Array.from({ length: width * height }, () => []);
  const free = random.shuffled(cells);
  const objects = [...NOUNS, ...NOUNS.filter(() => random.below(3) === 0)].map((noun) => noun.toLowerCase());
  const verb = vocabulary.hasLetters && random.below(4) === 0 ? ['@I', '@S'] : ['IS'];
  const target = random.pick([...propertiesOf(random, vocabulary), ...NOUNS]);
  const loose = random.below(2) === 0 ? [random.pick(NOUNS), ...verb, target] : [];
  for (const object of objects) {
    const cell = random.below(6) === 0 ? random.pick(cells) : (free.pop() ?? cells[0]);
    cell.push(`${object}:${random.pick([...'udlr'])}`);
  }
  // In a row or nearly, so that a few pushes make or break the sentence.
  const row = random.below(height);
  loose.forEach((word, x) => {
    cells[(random.below(4) === 0 ? random.below(height) : row) * width + x].push(word);
  });
  const more = Array.from({ length: 1 + random.below(5) }, () => randomLaw(random, vocabulary));
  const texts = cells.map((stack) => stack.join('+') || '.');
  const rows = Array.from({ length: height }, (_, y) => texts.slice(y * width, (y + 1) * width).join(' '));
  const grid = under(['CAT IS YOU', 'FLAG IS WIN', ...more].join(', '), rows.join('/'));
  return number > 1 ? `rules: ${number}/${grid}` : grid;
}
