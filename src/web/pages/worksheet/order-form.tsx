import { Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_TITLE_LENGTH } from '../../../core/pack.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { gameName } from '../../i18n/game-name.ts';
import { address, navigate } from '../../platform/address.ts';
import { routes } from '../../platform/routes.ts';
import { isShown } from '../../settings/limits.ts';
import { randomId } from '../../storage/id.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, Select, Switch } from '../../ui/controls.tsx';
import { MOST_A_PAGE, MOST_SHEETS, type Order, subjects } from './order.ts';
import type { Stock } from './press.ts';

const t = catalogue({
  difficulty: { en: 'Difficulty', zh: '难度' },
  each: { en: 'Puzzles a page', zh: '每页题数' },
  sheets: { en: 'Different sheets', zh: '张数（每张不同）' },
  title: { en: 'Title', zh: '标题' },
  paper: { en: 'Paper', zh: '纸张' },
  answers: { en: 'Answer pages', zh: '附答案页' },
  cutOut: { en: 'A set to cut out', zh: '附可剪下的棋盘和棋子' },
  others: { en: 'Other puzzles', zh: '换一批题' },
});

const TYPING_PAUSE = 400;

function change(query: Parameters<typeof routes.worksheet.to>[0]): void {
  const at = address.peek();
  // A field that Back takes away may still lose the focus.
  if (at.path !== routes.worksheet.to()) return;
  navigate(routes.worksheet.to({ ...routes.worksheet.read(at), ...query }) + at.fragment, { replace: true });
}

const upTo = (most: number, suffix = ''): [string, string][] =>
  Array.from({ length: most }, (_, index) => [`${index + 1}`, `${index + 1}${suffix}`]);

/** Every page is drawn again for a new title, so that waits for a pause in the typing. */
function TitleField({ title, placeholder }: { title: string; placeholder: string }): JSX.Element {
  const [typed, setTyped] = useState(title);
  const commit = (): void => void (typed.trim() === title || change({ title: typed.trim() || undefined }));
  useEffect(() => {
    const timer = setTimeout(commit, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <label class="field">
      {t.title}
      <input
        class="input"
        maxLength={MAX_TITLE_LENGTH}
        placeholder={placeholder}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={commit}
      />
    </label>
  );
}

export function OrderForm({ order, stock }: { order: Order; stock: Stock }): JSX.Element {
  const { paper, given } = stock;
  const bound = (name: 'stars' | 'each' | 'sheets') => ({
    value: String(order[name]),
    set: (value: string) => change({ [name]: value }),
  });
  return (
    <div class="panel stack">
      {!given && (
        <>
          <Select
            label={common.game}
            options={subjects.filter(({ id }) => isShown(id)).map(({ id }) => [id, gameName(id)] as const)}
            bound={{ value: order.subject.id, set: (game) => change({ game, stars: undefined }) }}
          />
          <Choice label={t.difficulty} options={upTo(paper.deals.length, '★')} bound={bound('stars')} />
        </>
      )}
      <div class="worksheet-counts">
        {given?.length !== 1 && <Select label={t.each} options={upTo(MOST_A_PAGE)} bound={bound('each')} />}
        {!given && <Select label={t.sheets} options={upTo(MOST_SHEETS)} bound={bound('sheets')} />}
      </div>
      <TitleField title={order.title} placeholder={gameName(order.subject.id)} />
      <div>
        <Choice
          label={t.paper}
          options={[
            ['a4', 'A4'],
            ['letter', 'Letter'],
          ]}
          bound={{ value: order.size, set: (size) => change({ paper: size }) }}
        />
        <Switch label={t.answers} bound={{ value: order.hasAnswers, set: (has) => change({ unanswered: !has }) }} />
        {paper.cutOut && (
          <Switch label={t.cutOut} bound={{ value: order.hasCutOut, set: (cutout) => change({ cutout }) }} />
        )}
      </div>
      {!given && (
        <Button icon={Shuffle} onClick={() => change({ seed: randomId().slice(0, 6) })}>
          {t.others}
        </Button>
      )}
    </div>
  );
}
