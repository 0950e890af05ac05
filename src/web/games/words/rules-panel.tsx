import { GraduationCap, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Scene } from '../../../games/words/scene.ts';
import { type Sentence, sentencesOf } from '../../../games/words/sentences.ts';
import { isLetter, VOCABULARY_1, type Vocabulary } from '../../../games/words/vocabulary.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { routes } from '../../platform/routes.ts';
import { Status } from '../../play/layout.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { colourOf, spell } from './glossary.ts';
import { meaningOf } from './meanings.ts';
import { Tile } from './thumbnail.tsx';
import { wordsText } from './wording.ts';
import './rules-panel.css';

const t = catalogue({
  inForce: { en: 'Rules in force', zh: '生效的规则' },
  none: { en: 'No rules yet', zh: '还没有规则' },
  practise: { en: (word: string) => `Practise ${word}`, zh: (word: string) => `练一练“${word}”` },
  cancelled: { en: 'cancelled', zh: '被“不”取消了' },
});

/** Each different sentence once, with how often it is written: MOVE, SHIFT and HAS count their repeats. */
function tally(sentences: readonly Sentence[]): [string, { sentence: Sentence; count: number }][] {
  const found = new Map<string, { sentence: Sentence; count: number }>();
  for (const sentence of sentences) {
    const key = sentence.words.join(' ');
    found.set(key, { sentence, count: (found.get(key)?.count ?? 0) + 1 });
  }
  return [...found];
}

/** The sentences on the board, as the game's own parser reads them. */
export function RulesPanel({ scene, onOpen }: { scene: Scene; onOpen?(): void }): JSX.Element {
  const { vocabulary } = scene.version;
  const rules = tally(sentencesOf(scene));
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a word is too small to tap, so the list is one target. Keys have the pad's button.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <ul class={onOpen ? 'w-rules opens' : 'w-rules'} aria-label={t.inForce} tabIndex={0} onClick={onOpen}>
      {rules.length === 0 && <li>{t.none}</li>}
      {rules.map(([key, { sentence, count }]) => (
        <li key={key}>
          {sentence.words.map((word, index) => {
            const isStruck = sentence.struckIds.includes(sentence.idsByWord[index][0]);
            return [
              <span key={index} style={{ color: colourOf(word, vocabulary) }}>
                {isStruck ? <s>{spell(word, vocabulary)}</s> : spell(word, vocabulary)}
              </span>,
              ' ',
            ];
          })}
          {count > 1 && `×${count}`}
          {sentence.cancelled && <span class="visually-hidden">{t.cancelled}</span>}
        </li>
      ))}
    </ul>
  );
}

interface ExplanationProps {
  readonly word: string;
  readonly vocabulary: Vocabulary;
  onClose(): void;
}

/** What a tapped word means, in the place of the status. */
export function Explanation({ word, vocabulary, onClose }: ExplanationProps): JSX.Element {
  return (
    <Status text={spell(word, vocabulary)} detail={meaningOf(word, vocabulary)}>
      <Button look="quiet" icon={X} label={common.close} onClick={onClose} />
    </Status>
  );
}

interface GlossaryProps {
  readonly entries: readonly string[];
  readonly vocabulary: Vocabulary;
  /** Whether each word of the course leads to its drill. In a race or a lesson, that would be a way out by mistake. */
  readonly hasDrills?: boolean;
}

export function Glossary({ entries, vocabulary, hasDrills }: GlossaryProps): JSX.Element {
  return (
    <dl class="w-glossary">
      {entries.map((word) => (
        <div key={word}>
          <dt>
            <Tile look={{ name: word, vocabulary }} />
            <span class="visually-hidden">{spell(word, vocabulary)}</span>
          </dt>
          <dd>
            {meaningOf(word, vocabulary)}
            {hasDrills && VOCABULARY_1.isReserved(word) && (
              <Button
                look="quiet"
                icon={GraduationCap}
                label={t.practise(spell(word, vocabulary))}
                to={routes.learn.to({ game: 'words', lesson: word.toLowerCase() })}
              />
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface RulesDialogProps extends Pick<GlossaryProps, 'hasDrills'> {
  readonly scene: Scene;
  onClose(): void;
}

/** The rules at full size, and the meaning of each word that the level uses. */
export function RulesDialog({ scene, hasDrills, onClose }: RulesDialogProps): JSX.Element {
  const { vocabulary } = scene.version;
  const tiles = scene.cells.flatMap((stack) => stack ?? []).map(({ name }) => name);
  const used = new Set([...tiles, ...sentencesOf(scene).flatMap(({ words }) => words)]);
  const entries = [...[...used].filter(vocabulary.isReserved), ...tiles.filter(isLetter).slice(0, 1)];
  return (
    <Dialog title={wordsText.rules} onClose={onClose}>
      <RulesPanel scene={scene} />
      <Glossary entries={entries} vocabulary={vocabulary} hasDrills={hasDrills} />
    </Dialog>
  );
}
