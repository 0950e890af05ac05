import { Play, Trash2, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Summary } from '../../../../core/replay.ts';
import { resolveOptions } from '../../../../games/blocks/options.ts';
import { isComparable, variantsAmong } from '../../../../games/blocks/variants.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { formatDateTime } from '../../../i18n/format.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { replayPath } from '../../../platform/play-paths.ts';
import { askToConfirm } from '../../../ui/ask.tsx';
import { Button } from '../../../ui/button.tsx';
import { Section } from '../../../ui/page.tsx';
import { Empty, Waiting } from '../../../ui/states.tsx';
import { titleOf } from '../menu/variants.ts';
import { blocksText } from '../wording.ts';
import { RANKED_MODES, topOf } from './ranking.ts';
import { type Entry, resultOf, scores, useEntries } from './scores.ts';
import './scores.css';

const t = catalogue({
  none: {
    en: 'No one is here yet. Finish a solo game, and put your name to it.',
    zh: '榜上还没有人。玩完一局单人游戏，就可以留下名字。',
  },
  custom: { en: 'Custom', zh: '自定义' },
  loaded: { en: 'From a save', zh: '读档' },
  clear: { en: 'Clear the leaderboard', zh: '清空排行榜' },
  clearTitle: { en: 'Clear the leaderboard?', zh: '清空排行榜？' },
  clearText: {
    en: 'The names and places of every mode are removed. The games stay in your history.',
    zh: '所有模式的名字和名次都会被清除，对局仍保留在历史记录中。',
  },
  clearAction: { en: 'Clear', zh: '清空' },
});

function marksOf({ options: stored, origin, loadedFrom }: Summary): string[] {
  const options = resolveOptions(stored);
  const standard = resolveOptions({ mode: options.mode });
  const differences = [
    (options.width !== standard.width || options.height !== standard.height) && `${options.width}×${options.height}`,
    options.fall !== standard.fall && blocksText.milliseconds(options.fall),
    options.level !== standard.level && `${blocksText.level} ${options.level}`,
    options.lines !== standard.lines && blocksText.lineCount(options.lines),
  ];
  const custom = [t.custom, ...differences.filter(Boolean)].join(' · ');
  return [
    ...(isComparable(options) ? [] : [custom]),
    ...(loadedFrom !== undefined || origin.kind === 'branch' ? [t.loaded] : []),
  ];
}

function Row({ entry: { name, summary }, place }: { entry: Entry; place: number }): JSX.Element {
  return (
    <li class="b-score">
      <span class="b-place">{place}</span>
      <div>
        <b>{name}</b>
        <small>{formatDateTime(summary.startedAt)}</small>
        {marksOf(summary).map((mark) => (
          <mark key={mark}>{mark}</mark>
        ))}
      </div>
      <strong>{resultOf(summary)}</strong>
      <Button look="quiet" icon={Play} label={blocksText.replay} to={replayPath(summary.id)} />
    </li>
  );
}

async function clear(): Promise<void> {
  if (!(await askToConfirm({ title: t.clearTitle, text: t.clearText, action: t.clearAction, destructive: true })))
    return;
  await Promise.all((await scores.list()).map(({ key }) => scores.remove(key)));
}

export function Leaderboard(): JSX.Element {
  const entries = useEntries();
  if (!entries) return <Waiting />;
  const variants = variantsAmong(entries.map(({ summary }) => summary));
  const boards = RANKED_MODES.flatMap((mode) => variants.filter((variant) => variant.mode === mode))
    .map((variant) => ({ title: inLanguage(titleOf(variant)), top: topOf(entries, variant) }))
    .filter(({ top }) => top.length > 0);
  if (boards.length === 0) return <Empty icon={Trophy} text={t.none} />;
  return (
    <>
      {boards.map(({ title, top }) => (
        <Section key={title} title={title}>
          <ol class="panel b-scores">
            {top.map((entry, index) => (
              <Row key={entry.summary.id} entry={entry} place={index + 1} />
            ))}
          </ol>
        </Section>
      ))}
      <Button icon={Trash2} onClick={clear}>
        {t.clear}
      </Button>
    </>
  );
}
