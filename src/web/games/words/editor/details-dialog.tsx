import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_TITLE_LENGTH } from '../../../../core/pack.ts';
import { attempt, Problem } from '../../../../core/problem.ts';
import { formatLevel, formatMoves, parseLevel, parseMoves } from '../../../../games/words/notation.ts';
import type { Scene } from '../../../../games/words/scene.ts';
import { NEWEST } from '../../../../games/words/versions.ts';
import { isLetter } from '../../../../games/words/vocabulary.ts';
import { draftText } from '../../../editor/drafts-dialog.tsx';
import type { OpenDraft } from '../../../editor/use-draft.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common, errorText } from '../../../i18n/common.ts';
import { Switch } from '../../../ui/controls.tsx';
import { FormDialog, TextField } from '../../../ui/form-dialog.tsx';
import { commit, withHeaders } from './drafts.ts';
import { editorText } from './wording.ts';

const t = catalogue({
  spell: { en: 'Words that the letters may spell', zh: '字母可以拼出哪些词' },
  anyWord: { en: 'Any word', zh: '不限' },
  mayDiffer: {
    en: 'This draft is under rules 1. A few things happen otherwise under the new ones, so test it again.',
    zh: '这份草稿用的是第 1 版规则。新规则里有些地方不一样，换了以后请再试玩一次。',
  },
  taken: {
    en: (words: string) => `These nouns would take on a meaning of their own: ${words}.`,
    zh: (words: string) => `这些名词在新规则里另有意思：${words}。`,
  },
});

interface DetailsDialogProps {
  readonly open: OpenDraft<string>;
  readonly scene: Scene;
  onClose(): void;
}

export function DetailsDialog({ open, scene, onClose }: DetailsDialogProps): JSX.Element {
  const [name, setName] = useState(open.draft.peek().name);
  const [author, setAuthor] = useState(scene.headers.author ?? '');
  const [solution, setSolution] = useState(scene.headers.solution ?? '');
  const [spell, setSpell] = useState(scene.headers.spell ?? '');
  const [upgrades, setUpgrades] = useState(false);
  const next = attempt(() => {
    const rules = upgrades ? String(NEWEST.number) : scene.headers.rules;
    const headers = { author, solution: formatMoves(parseMoves(solution)), rules, spell: spell.toUpperCase() };
    return parseLevel(formatLevel(withHeaders(scene, headers)));
  });
  const taken = scene.nouns.filter(NEWEST.vocabulary.isReserved).join(', ');
  const hasLetters = scene.cells.some((stack) => stack?.some((unit) => isLetter(unit.name)));

  function save(): void {
    open.rename(name.trim());
    if (!(next instanceof Problem)) commit(open, next);
  }

  return (
    <FormDialog
      title={editorText.details}
      action={common.save}
      error={next instanceof Problem ? errorText(next) : undefined}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField autofocus label={draftText.name} maxLength={MAX_TITLE_LENGTH} bound={{ value: name, set: setName }} />
      <TextField label={editorText.author} maxLength={MAX_TITLE_LENGTH} bound={{ value: author, set: setAuthor }} />
      <TextField label={editorText.solution} placeholder="R3 U W L" bound={{ value: solution, set: setSolution }} />
      {(hasLetters || scene.headers.spell) && (
        <TextField label={t.spell} placeholder={t.anyWord} bound={{ value: spell, set: setSpell }} />
      )}
      {scene.version !== NEWEST && (
        <Switch
          label={editorText.newWords}
          note={taken ? t.taken(taken) : t.mayDiffer}
          bound={{ value: upgrades, set: setUpgrades }}
        />
      )}
    </FormDialog>
  );
}
