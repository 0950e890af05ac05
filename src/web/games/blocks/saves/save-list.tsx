import { Copy, Pencil, Save as SaveIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Problem } from '../../../../core/problem.ts';
import type { Match } from '../../../../games/blocks/match.ts';
import { CLASSIC_MODES, MODERN_MODES, type Mode } from '../../../../games/blocks/options.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { formatCount } from '../../../i18n/format.ts';
import { inLanguage } from '../../../i18n/language.ts';
import type { Played } from '../../../play/replayer.ts';
import { type SaveLook, SaveRow } from '../../../play/save-row.tsx';
import type { ListedSave } from '../../../play/saves.ts';
import { useStored } from '../../../storage/use-stored.ts';
import { askForName, askToConfirm } from '../../../ui/ask.tsx';
import { Button } from '../../../ui/button.tsx';
import { Section } from '../../../ui/page.tsx';
import { Empty, Waiting } from '../../../ui/states.tsx';
import { BoardView } from '../board.tsx';
import { titleOf } from '../menu/variants.ts';
import { blocksText, modeName } from '../wording.ts';
import { LONGEST_NAME, saves } from './saves.ts';
import './save-list.css';

const t = catalogue({
  none: {
    en: 'No saves yet. Your latest game of each mode is kept by itself; press Save in a solo game to keep a moment under a name.',
    zh: '还没有存档。每种模式的最近一局会自动保留；在单人游戏中点“保存”，可以把某一刻命名存下来。',
  },
  copy: { en: 'Copy', zh: '复制' },
  copyOf: { en: (name: string) => `${name} (copy)`, zh: (name: string) => `${name}（副本）` },
  unreadable: { en: 'Cannot be opened', zh: '无法打开' },
  otherMode: { en: 'A save of another mode', zh: '这是其他模式的存档' },
  otherModeText: {
    en: (saved: string, current: string) =>
      `This save is of ${saved}, and you are playing ${current}. Your game is kept.`,
    zh: (saved: string, current: string) => `这份存档属于${saved}模式，而你正在玩${current}模式。当前这一局会保留。`,
  },
  switchTo: { en: (mode: string) => `Switch to ${mode}`, zh: (mode: string) => `切换到${mode}模式` },
});

type Listed = ListedSave<Match>;

const modeOf = ({ played }: Listed): Mode | undefined =>
  played instanceof Problem ? undefined : played.view.states[0].options.mode;

async function load(played: Played<Match>, playing: Mode | undefined): Promise<void> {
  const { mode } = played.view.states[0].options;
  if (playing && playing !== mode) {
    const text = t.otherModeText(modeName[mode], modeName[playing]);
    if (!(await askToConfirm({ title: t.otherMode, text, action: t.switchTo(modeName[mode]) }))) return;
  }
  await saves.load(played);
}

async function rename({ key, name: initial }: Listed): Promise<void> {
  const name = await askForName({ title: common.rename, label: blocksText.name, initial, maxLength: LONGEST_NAME });
  if (name) await saves.stored.update(key, (stored) => (stored ? { ...stored, name } : null));
}

function lookOf({ view: { states } }: Played<Match>): SaveLook {
  const [{ totals, options }] = states;
  return {
    picture: <BoardView bare state={states[0]} />,
    title: inLanguage(titleOf(options)),
    facts: [`${blocksText.score} ${formatCount(totals.score)}`, `${options.width}×${options.height}`],
  };
}

function Row({ save, playing }: { save: Listed; playing?: Mode }): JSX.Element {
  return (
    <SaveRow saves={saves} save={save} lookOf={lookOf} onLoad={(played) => load(played, playing)}>
      <Button
        look="quiet"
        icon={Copy}
        label={t.copy}
        onClick={() => saves.add(save.record, t.copyOf(save.name ?? ''))}
      />
      <Button look="quiet" icon={Pencil} label={common.rename} onClick={() => rename(save)} />
    </SaveRow>
  );
}

/** Every save, by mode. That of the game being played, if any, comes first. */
export function SaveList({ playing }: { playing?: Mode }): ComponentChildren {
  const all = useStored(saves.stored.kind, () => saves.list());
  if (!all) return <Waiting />;
  if (all.length === 0) return <Empty icon={SaveIcon} text={t.none} />;
  const modes = new Set([...(playing ? [playing] : []), ...CLASSIC_MODES, ...MODERN_MODES, undefined]);
  return [...modes].map((mode) => {
    const rows = all.filter((listed) => modeOf(listed) === mode);
    return (
      rows.length > 0 && (
        <Section key={mode} title={mode ? modeName[mode] : t.unreadable}>
          <ul class="panel b-saves">
            {rows.map((listed) => (
              <Row key={listed.key} save={listed} playing={playing} />
            ))}
          </ul>
        </Section>
      )
    );
  });
}
