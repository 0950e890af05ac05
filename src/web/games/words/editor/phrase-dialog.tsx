import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { attempt, Problem } from '../../../../core/problem.ts';
import type { Scene } from '../../../../games/words/scene.ts';
import { NEWEST } from '../../../../games/words/versions.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { errorText } from '../../../i18n/common.ts';
import { Choice } from '../../../ui/controls.tsx';
import { ErrorLine } from '../../../ui/error-line.tsx';
import { FormDialog, TextField } from '../../../ui/form-dialog.tsx';
import { Tile } from '../thumbnail.tsx';
import { fits, type Phrase } from './edits.ts';
import { readPhrase } from './read-phrase.ts';
import { editorText } from './wording.ts';

const t = catalogue({
  title: { en: 'Type a sentence', zh: '输入句子' },
  sentence: { en: 'Sentence', zh: '句子' },
  example: { en: 'rock is push', zh: '石头是能推的' },
  letters: { en: '@ makes a letter tile, as in: flag is @w @i @n', zh: '用 @ 可以打出字母块，例如：旗子是 @w @i @n' },
  olderRules: {
    en: (place: string) => `This draft is under rules 1, without the new words and letters. Change that in "${place}".`,
    zh: (place: string) => `这份草稿用的是第 1 版规则，没有新的词和字母。可以在“${place}”里更改。`,
  },
  way: { en: 'Direction', zh: '方向' },
  across: { en: 'Across', zh: '横排' },
  down: { en: 'Down', zh: '竖排' },
  lay: { en: 'Choose its place', zh: '去放置' },
  tooLong: { en: 'That is too long for the board this way.', zh: '句子太长，这个方向放不下。' },
});

interface PhraseDialogProps {
  readonly board: Scene;
  onPhrase(phrase: Phrase): void;
  onClose(): void;
}

export function PhraseDialog({ board, onPhrase, onClose }: PhraseDialogProps): JSX.Element {
  const [text, setText] = useState('');
  const [way, setWay] = useState<Phrase['way']>('across');
  const read = attempt(() => readPhrase(text, board.version));
  const phrase = { words: read instanceof Problem ? [] : read, way };
  const { vocabulary } = board.version;
  const isNewer = (word: string): boolean => NEWEST.vocabulary.isReserved(word) && !vocabulary.isReserved(word);
  const wantsNewer = text.includes('@') || phrase.words.some(isNewer);
  const note = vocabulary.hasLetters ? t.letters : wantsNewer && t.olderRules(editorText.details);
  return (
    <FormDialog
      title={t.title}
      action={t.lay}
      error={read instanceof Problem ? errorText(read) : undefined}
      isIncomplete={phrase.words.length === 0 || !fits(board, phrase)}
      onSubmit={() => onPhrase(phrase)}
      onClose={onClose}
    >
      <TextField
        autofocus
        label={t.sentence}
        placeholder={t.example}
        maxLength={500}
        bound={{ value: text, set: setText }}
      />
      <div class="w-phrase">
        {phrase.words.map((name, index) => (
          <Tile key={index} look={{ name, vocabulary }} />
        ))}
      </div>
      {note && <p class="muted">{note}</p>}
      <Choice<Phrase['way']>
        label={t.way}
        options={[
          ['across', t.across],
          ['down', t.down],
        ]}
        bound={{ value: way, set: setWay }}
      />
      {!fits(board, phrase) && <ErrorLine text={t.tooLong} />}
    </FormDialog>
  );
}
