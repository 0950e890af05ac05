import { Clapperboard, Download, ListOrdered, Repeat2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type MatchView, type PlayerView, type SeatView, winnerOf } from '../../../protocol/room-notices.ts';
import { isRace, modeOf } from '../../../protocol/room-settings.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { formatDuration } from '../../i18n/format.ts';
import { inLanguage } from '../../i18n/language.ts';
import { replayPath } from '../../platform/play-paths.ts';
import { playText } from '../../play/wording.ts';
import { toCsv } from '../../share/csv.ts';
import { download } from '../../share/download.ts';
import { celebrate } from '../../sound/feedback.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { RankRow, RankTable } from '../leaderboards/rank-table.tsx';
import { useChanges } from './hooks.ts';
import type { RoomProps } from './in-room.ts';
import { onlineText, statusName, verdictOf } from './wording.ts';

const t = catalogue({
  save: { en: 'Save as CSV', zh: '保存为 CSV' },
  all: { en: (count: number) => `Show all ${count}`, zh: (count: number) => `查看全部 ${count} 人` },
  toRoom: { en: 'Back to the room', zh: '返回房间' },
  void: {
    en: 'This match could not be finished, and changes no rating.',
    zh: '本场对局未能完成，不影响等级分。',
  },
  result: { en: 'Result', zh: '成绩' },
  seconds: { en: 'Seconds', zh: '用时（秒）' },
  rating: { en: 'Rating', zh: '等级分' },
});

/** Of a class's results, so many are shown at first, with the player's own. */
const SHORT_LIST = 5;

type ResultProps = RoomProps & { readonly match: MatchView };
type Row = PlayerView & { readonly last?: SeatView };

/** In order of place, each with their seat in the last round. A racer who won nothing and did not finish has no place. */
function rowsOf({ players, rounds }: MatchView): Row[] {
  const seats = rounds.at(-1)?.seats;
  const rows = players.map((player) => ({ ...player, last: seats?.find(({ member }) => member === player.member) }));
  const isPlaced = ({ wins, last }: Row): boolean => !isRace(rounds[0]) || wins > 0 || last?.status === 'finished';
  rows.sort((one, other) => (one.place ?? 0) - (other.place ?? 0));
  return rows.map((row) => (isPlaced(row) ? row : { ...row, place: undefined }));
}

function figureName({ rounds: [round] }: MatchView): string {
  if (isRace(round)) return playText.moves;
  return inLanguage(modeOf(round.game, round.options.mode).figure);
}

function resultsCsv(match: MatchView): string {
  const deals = match.rounds.at(-1)?.deals;
  const { place, player, wins, handicap } = onlineText;
  const rows = rowsOf(match).map(({ last, ...row }) => [
    row.place,
    row.name,
    row.wins,
    statusName[last?.status ?? 'forfeited'],
    last?.end && last.end.milliseconds / 1000,
    last?.end?.figure,
    last && deals?.[last.deal].par,
    last?.deal,
  ]);
  return toCsv([[place, player, wins, t.result, t.seconds, figureName(match), common.par, handicap], ...rows]);
}

function ResultRow({ match, row, isOwn }: { match: MatchView; row: Row; isOwn: boolean }): JSX.Element {
  const { name, place, wins, rating, last } = row;
  const { status = 'forfeited', end, deal } = last ?? {};
  const isRacing = isRace(match.rounds[0]);
  const change = rating && rating.after - rating.before;
  const notes = [
    end && `${figureName(match)} ${end.figure}`,
    !!deal && onlineText.handicap,
    !isRacing && ['resigned', 'forfeited'].includes(status) && statusName[status],
    rating && `${t.rating} ${rating.after} (${Number(change) < 0 ? '−' : '+'}${Math.abs(Number(change))})`,
  ];
  return (
    <RankRow rank={place} name={name} note={notes.filter(Boolean).join(' · ')} isOwn={isOwn}>
      {isRacing && <td>{status === 'finished' ? formatDuration(end?.milliseconds ?? 0, 1) : statusName[status]}</td>}
      {(!isRacing || match.firstTo > 1) && <td>{wins}</td>}
    </RankRow>
  );
}

/** A finished match's table, and what can be taken away from it. */
export function Results({ client, room, match }: ResultProps): JSX.Element {
  // After a reload the record comes later than the result.
  useChanges(client.changed);
  const [showsAll, setShowsAll] = useState(false);
  if (match.state === 'void') return <p class="muted">{t.void}</p>;
  const isRacing = isRace(match.rounds[0]);
  const played = client.rounds.findLast(({ record }) => record)?.record;
  const rows = rowsOf(match);
  const own = rows.findIndex(({ member }) => member === client.member);
  const isShort = !showsAll && rows.length > SHORT_LIST + 1;
  return (
    <div class="stack o-results">
      <RankTable headings={[isRacing && t.result, (!isRacing || match.firstTo > 1) && onlineText.wins]}>
        {rows
          .filter((_, index) => !isShort || index < SHORT_LIST || index === own)
          .map((row) => (
            <ResultRow key={row.member} match={match} row={row} isOwn={row.member === client.member} />
          ))}
      </RankTable>
      <div class="o-buttons">
        {isShort && (
          <Button look="quiet" icon={ListOrdered} onClick={() => setShowsAll(true)}>
            {t.all(rows.length)}
          </Button>
        )}
        {played && (
          <Button look="quiet" icon={Clapperboard} to={replayPath(played.id)}>
            {playText.replay}
          </Button>
        )}
        {!room.isQuick && (
          <Button
            look="quiet"
            icon={Download}
            onClick={() => download(`fewmoves-${room.code}.csv`, resultsCsv(match), 'text/csv')}
          >
            {t.save}
          </Button>
        )}
      </div>
    </div>
  );
}

export function ResultDialog({ onClose, ...props }: ResultProps & { onClose(): void }): JSX.Element {
  const { client, room, match } = props;
  const hasWon = winnerOf(match.players)?.member === client.member;
  // A racer has been cheered at the finish.
  useEffect(() => void (hasWon && !isRace(match.rounds[0]) && celebrate()), [hasWon]);
  function rematch(): void {
    client.send({ type: 'ready', on: true });
    onClose();
  }
  const actions = (
    <>
      <Button onClick={onClose}>{t.toRoom}</Button>
      {room.members.some(({ id, plays }) => id === client.member && plays) && (
        <Button look="primary" icon={Repeat2} onClick={rematch}>
          {onlineText.rematch}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={verdictOf(match, client.member)} actions={actions} onClose={onClose}>
      <Results {...props} />
    </Dialog>
  );
}
