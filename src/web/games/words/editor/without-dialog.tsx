import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { attempt, Problem } from '../../../../core/problem.ts';
import type { Answer } from '../../../../core/solver.ts';
import { formatPosition } from '../../../../games/words/notation.ts';
import type { Scene } from '../../../../games/words/scene.ts';
import { catalogue, plural } from '../../../i18n/catalogue.ts';
import { errorText } from '../../../i18n/common.ts';
import { Status } from '../../../play/layout.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ErrorLine } from '../../../ui/error-line.tsx';
import { TextField } from '../../../ui/form-dialog.tsx';
import { spell } from '../glossary.ts';
import { authorsMoves } from './drafts.ts';
import { readPhrase } from './read-phrase.ts';
import { SearchButtons } from './search-buttons.tsx';
import { useSearch } from './use-search.ts';
import { levelWithout, rulesIn, rulesMadeBy } from './without.ts';
import { editorText } from './wording.ts';

const t = catalogue({
  made: { en: 'Made on the way to the win', zh: '过关路上拼出的规则' },
  atStart: { en: 'There from the start', zh: '一开始就有的规则' },
  other: { en: 'Any other rule', zh: '其他规则' },
  example: { en: 'rock is win', zh: '石头是终点' },
  ask: { en: 'Ask', zh: '问一问' },
  solving: { en: 'Solving…', zh: '求解中…' },
  yes: {
    en: (length: number) => `Yes, in ${plural(length, 'move')}`,
    zh: (length: number) => `能，${length} 步就过关`,
  },
  unsolvable: { en: 'No: it is proved to be needed', zh: '不能，已证明少了它就过不了' },
  unknown: { en: 'Not settled', zh: '还没算出结果' },
  never: { en: (rule: string) => `With ${rule} never in force`, zh: (rule: string) => `假如“${rule}”从不生效` },
  lifted: {
    en: (rule: string) => `With the tiles of ${rule} off the board`,
    zh: (rule: string) => `假如拿走“${rule}”的字块`,
  },
});

const spelt = (rule: string, { version }: Scene): string =>
  rule.replace(/\S+/g, (word) => spell(word, version.vocabulary));

function headlineOf(answer: Answer | undefined): string {
  if (!answer) return t.solving;
  return 'length' in answer ? t.yes(answer.length) : t[answer.status];
}

function Reply({ scene, rule }: { scene: Scene; rule: string }): JSX.Element {
  const puzzle = useMemo(() => levelWithout(scene, rule), [scene, rule]);
  const search = useSearch(puzzle, rule);
  const terms = puzzle === formatPosition(scene) ? t.never : t.lifted;
  return (
    <Status
      text={<output>{search.failure ?? headlineOf(search.answer)}</output>}
      detail={search.note ?? terms(spelt(rule, scene))}
    >
      <SearchButtons puzzle={puzzle} search={search} />
    </Status>
  );
}

/** Tells a maker whether the idea that a level is built round is really needed. */
export function WithoutDialog({ scene, onClose }: { scene: Scene; onClose(): void }): JSX.Element {
  const [asked, ask] = useState<string>();
  const [text, setText] = useState('');
  const typed = attempt(() => readPhrase(text, scene.version).join(' '));
  const { answer } = useSearch(formatPosition(scene));
  const [made, atStart] = useMemo(() => {
    const moves = authorsMoves(scene) ?? (answer && 'moves' in answer ? answer.moves : []);
    return [rulesMadeBy(scene, moves), rulesIn([scene])];
  }, [scene, answer]);

  function askTyped(event: Event): void {
    event.preventDefault();
    if (typeof typed === 'string' && typed) ask(typed);
  }

  const group = (title: string, rules: readonly string[]): JSX.Element | false =>
    rules.length > 0 && (
      <fieldset class="w-questions">
        <legend class="muted">{title}</legend>
        {rules.map((rule) => (
          <Button key={rule} aria-pressed={rule === asked} onClick={() => ask(rule)}>
            {spelt(rule, scene)}
          </Button>
        ))}
      </fieldset>
    );

  return (
    <Dialog title={editorText.without} onClose={onClose} actions={asked && <Reply scene={scene} rule={asked} />}>
      {group(t.made, made)}
      {group(t.atStart, atStart)}
      <form class="w-question" onSubmit={askTyped}>
        <TextField label={t.other} placeholder={t.example} maxLength={200} bound={{ value: text, set: setText }} />
        <Button type="submit" disabled={!typed || typed instanceof Problem}>
          {t.ask}
        </Button>
      </form>
      {typed instanceof Problem && <ErrorLine text={errorText(typed)} />}
    </Dialog>
  );
}
