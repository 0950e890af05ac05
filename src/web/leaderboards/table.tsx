import { Clapperboard } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board, Row } from '../../protocol/boards.ts';
import { catalogue } from '../i18n/catalogue.ts';
import { common } from '../i18n/common.ts';
import { formatDate } from '../i18n/format.ts';
import { Button } from '../ui/button.tsx';
import { scorePath } from './paths.ts';
import { formatResult } from './wording.ts';

export const tableText = catalogue({
  rank: { en: 'Rank', zh: '名次' },
  player: { en: 'Player', zh: '玩家' },
  score: { en: 'Score', zh: '得分' },
  replay: { en: 'Replay', zh: '回放' },
  you: { en: 'you', zh: '你' },
  watch: { en: (name: string) => `Watch ${name}'s run`, zh: (name: string) => `观看 ${name} 的回放` },
});

interface TableProps {
  readonly board: Board;
  readonly rows: readonly Row[];
  /** Shown above or below the others if it is on another page. */
  readonly own: Row | null;
}

export function Table({ board, rows, own }: TableProps): JSX.Element {
  const isApart = own && !rows.some(({ id }) => id === own.id);
  const shown = isApart ? [...rows, own].sort((one, other) => one.rank - other.rank) : rows;
  return (
    <table class="ranks">
      <thead>
        <tr>
          <th scope="col">{tableText.rank}</th>
          <th scope="col">{tableText.player}</th>
          <th scope="col">{board.measure === 'time' ? common.time : tableText.score}</th>
          <th scope="col">
            <span class="visually-hidden">{tableText.replay}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {shown.map(({ id, rank, name, value, at }) => (
          <tr key={id} aria-current={id === own?.id}>
            <td>
              <span class={`ranks-place place-${rank}`}>{rank}</span>
            </td>
            <th scope="row">
              <bdi>{name}</bdi> {id === own?.id && <i>{tableText.you}</i>}
              <small>{formatDate(at)}</small>
            </th>
            <td>{formatResult(board, value)}</td>
            <td>
              <Button look="quiet" icon={Clapperboard} label={tableText.watch(name)} to={scorePath(id)} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
