import { GraduationCap, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Scene } from '../../../games/words/scene.ts';
import { type Sentence, sentencesOf } from '../../../games/words/sentences.ts';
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
  cancelled: { en: 'cancelled', zh: '已被否定' },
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
  const rules = tally(sentencesOf(scene));
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a word is too small to tap, so the list is one target. Keys have the pad's button.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <ul class={onOpen ? 'w-rules opens' : 'w-rules'} aria-label={t.inForce} tabIndex={0} onClick={onOpen}>
      {rules.length === 0 && <li>{t.none}</li>}
      {rules.map(([key, { sentence, count }]) => (
        <li key={key}>
          {sentence.words.map((word, index) => {
            const isStruck = sentence.struckIds.includes(sentence.ids[index]);
            return [
              <span key={index} style={{ color: colourOf(word) }}>
                {isStruck ? <s>{spell(word)}</s> : spell(word)}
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

/** What a tapped word means, in the place of the status. */
export function Explanation({ word, onClose }: { word: string; onClose(): void }): JSX.Element {
  return (
    <Status text={spell(word)} detail={meaningOf(word)}>
      <Button look="quiet" icon={X} label={common.close} onClick={onClose} />
    </Status>
  );
}

interface GlossaryProps {
  readonly entries: readonly string[];
  /** Whether each word leads to its drill. In a race or a lesson, that would be a way out by mistake. */
  readonly hasDrills?: boolean;
}

export function Glossary({ entries, hasDrills }: GlossaryProps): JSX.Element {
  return (
    <dl class="w-glossary">
      {entries.map((word) => (
        <div key={word}>
          <dt>
            <Tile look={{ name: word }} />
            <span class="visually-hidden">{spell(word)}</span>
          </dt>
          <dd>
            {meaningOf(word)}
            {hasDrills && (
              <Button
                look="quiet"
                icon={GraduationCap}
                label={t.practise(spell(word))}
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
  const used = new Set(scene.cells.flatMap((stack) => stack ?? []).map(({ name }) => name));
  return (
    <Dialog title={wordsText.rules} onClose={onClose}>
      <RulesPanel scene={scene} />
      <Glossary entries={[...used].filter(scene.version.vocabulary.isReserved)} hasDrills={hasDrills} />
    </Dialog>
  );
}
