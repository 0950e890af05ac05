import type { Bilingual } from '../../../core/language.ts';
import { FALLS, HEADINGS, LOCKS, LOOKS, NUDGES, type Vocabulary } from '../../../games/words/vocabulary.ts';

/** Words that are looked for together, in the glossary and in the editor's palette. */
export interface Shelf {
  readonly title: Bilingual;
  readonly names: readonly string[];
}

const MOTION: ReadonlySet<string> = new Set([
  ...'MOVE AUTO SHIFT SWAP TELE TURN DETURN REVERSE STILL SLEEP'.split(' '),
  ...[HEADINGS, FALLS, NUDGES, LOCKS].flat(),
]);

/** Every reserved word, once. */
export function shelvesOf({ verbs, operators, specialNouns, properties }: Vocabulary): Shelf[] {
  const looks: readonly string[] = LOOKS;
  return [
    {
      title: { en: 'Properties', zh: '本领' },
      names: properties.filter((word) => !MOTION.has(word) && !looks.includes(word)),
    },
    { title: { en: 'Motion', zh: '移动' }, names: properties.filter((word) => MOTION.has(word)) },
    { title: { en: 'Grammar', zh: '连句' }, names: [...verbs, ...operators, ...specialNouns] },
    { title: { en: 'Looks', zh: '外表' }, names: properties.filter((word) => looks.includes(word)) },
  ].filter(({ names }) => names.length > 0);
}
