import { Clapperboard } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board, Row } from '../../../protocol/boards.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { formatDate } from '../../i18n/format.ts';
import { scorePath } from '../../play/leaderboards.ts';
import { formatResult, formatStreak } from '../../sources/ranked/wording.ts';
import { ownAccount } from '../../storage/profiles.ts';
import { Button } from '../../ui/button.tsx';
import { RankRow, RankTable } from './rank-table.tsx';

const t = catalogue({
  score: { en: 'Score', zh: '得分' },
  replay: { en: 'Replay', zh: '回放' },
  watch: { en: (name: string) => `Watch ${name}'s run`, zh: (name: string) => `观看 ${name} 的回放` },
});

export function RunTable({ board, rows }: { board: Board; rows: readonly Row[] }): JSX.Element {
  const replay = <span class="visually-hidden">{t.replay}</span>;
  return (
    <RankTable headings={[board.measure === 'time' ? common.time : t.score, replay]}>
      {rows.map(({ id, rank, name, value, at, times }) => (
        <RankRow
          key={id}
          rank={rank}
          name={name}
          note={[formatDate(at), times && formatStreak(times)].filter(Boolean).join(' · ')}
          isOwn={name === ownAccount?.name}
        >
          <td>{formatResult(board, value)}</td>
          <td>
            <Button look="quiet" icon={Clapperboard} label={t.watch(name)} to={scorePath(id)} />
          </td>
        </RankRow>
      ))}
    </RankTable>
  );
}
