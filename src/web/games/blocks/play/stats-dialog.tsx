import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PlayRecord } from '../../../../core/record.ts';
import { linesDone } from '../../../../games/blocks/lock.ts';
import type { BlocksState } from '../../../../games/blocks/state.ts';
import { markAtLines, splitPoints, type Tally, tallyOf } from '../../../../games/blocks/tally.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { formatCount, formatDuration } from '../../../i18n/format.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import type { Best } from '../scores/best.ts';
import { timeGap } from '../scores/gap.ts';
import { isRace } from '../scores/ranking.ts';
import { blocksText } from '../wording.ts';
import { clearName } from './callout.ts';
import { figureName } from './figures.ts';
import type { LocalGame } from './local-game.ts';
import { seatName } from './seats.ts';
import './stats.css';

const t = catalogue({
  keys: { en: 'Keys', zh: '按键数' },
  keysAPiece: { en: 'Keys a piece', zh: '每块按键' },
  finesse: { en: 'Finesse', zh: '极简率' },
  splits: { en: 'Splits', zh: '分段' },
  split: { en: 'Split', zh: '本段' },
  againstBest: { en: 'Against best', zh: '比最佳' },
  clears: { en: 'Clears', zh: '消除' },
  backToBacks: { en: 'Back-to-backs', zh: '连续高难' },
  perfects: { en: 'Perfect clears', zh: '全消' },
  longestCombo: { en: 'Longest combo', zh: '最长连击' },
});

const SPIN_ORDER = ['none', 'mini', 'full'];

function clearRows({ clears }: Tally): [string, number][] {
  const counts = new Map<string, number>();
  const ordered = clears.toSorted(
    (a, b) => SPIN_ORDER.indexOf(a.spin) - SPIN_ORDER.indexOf(b.spin) || a.lines - b.lines,
  );
  for (const name of ordered.map(clearName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  counts.set(t.backToBacks, clears.filter(({ backToBack }) => backToBack).length);
  counts.set(t.perfects, clears.filter(({ perfect }) => perfect).length);
  counts.set(
    t.longestCombo,
    clears.reduce((longest, { combo }) => Math.max(longest, combo), 0),
  );
  return [...counts].filter(([, count]) => count > 0);
}

/** A race is split by its goal, so that an unfinished one still lines up with the best. */
function Splits({ state, tally, best }: { state: BlocksState; tally: Tally; best?: Best }): JSX.Element | null {
  const { options } = state;
  const rival = isRace(options) ? best?.tally : undefined;
  const splits = splitPoints(isRace(options) ? options.lines : linesDone(state)).flatMap((lines) => {
    const [time, bestTime] = [tally, rival].map((game) => game && markAtLines(game, lines)?.time);
    return time === undefined ? [] : { lines, time, gap: bestTime === undefined ? undefined : timeGap(time, bestTime) };
  });
  if (splits.length === 0) return null;
  return (
    <table>
      <caption>{t.splits}</caption>
      <thead>
        <tr>
          <th>{figureName.lines}</th>
          <th>{figureName.time}</th>
          <th>{t.split}</th>
          {rival && <th>{t.againstBest}</th>}
        </tr>
      </thead>
      <tbody>
        {splits.map(({ lines, time, gap }, index) => (
          <tr key={lines}>
            <th scope="row">{lines}</th>
            <td>{formatDuration(time, 2)}</td>
            <td>{formatDuration(time - (splits[index - 1]?.time ?? 0), 2)}</td>
            {gap && <td data-ahead={gap.isAhead}>{gap.text}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PlayerStatsProps {
  readonly record: PlayRecord;
  readonly player: number;
  readonly state: BlocksState;
  readonly best?: Best;
}

function PlayerStats({ record, player, state, best }: PlayerStatsProps): JSX.Element {
  const tally = useMemo(() => tallyOf(record, player), [record, player]);
  const { pieces } = state.totals;
  const { keys } = tally;
  const figures = [
    [t.keys, keys === undefined ? '–' : formatCount(keys)],
    [t.keysAPiece, keys !== undefined && pieces > 0 ? (keys / pieces).toFixed(2) : '–'],
    [t.finesse, pieces > 0 ? `${Math.floor((100 * tally.cleanPieces) / pieces)}%` : '–'],
  ];
  return (
    <>
      <dl class="b-totals">
        {figures.map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <Splits state={state} tally={tally} best={best} />
      {tally.clears.length > 0 && (
        <table>
          <caption>{t.clears}</caption>
          <tbody>
            {clearRows(tally).map(([name, count]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{count}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

/** How each person played a finished game. */
export function StatsDialog({ game, best, onClose }: { game: LocalGame; best?: Best; onClose(): void }): JSX.Element {
  const { record, view } = game.session.now.value;
  return (
    <Dialog title={blocksText.stats} onClose={onClose}>
      {view.states.slice(0, game.people).map((state, player) => (
        <div key={player} class="b-stats">
          {game.people > 1 && <h3>{seatName(state.options, player)}</h3>}
          <PlayerStats record={record} player={player} state={state} best={best} />
        </div>
      ))}
    </Dialog>
  );
}
