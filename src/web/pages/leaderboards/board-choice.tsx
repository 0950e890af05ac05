import type { JSX } from 'preact';
import { ONLINE_GAMES } from '../../../protocol/room-settings.ts';
import { webGames } from '../../games/index.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { gameName } from '../../i18n/game-name.ts';
import { inLanguage } from '../../i18n/language.ts';
import { boardPath, boardsOf, ratingsPath } from '../../play/leaderboards.ts';
import { isShown } from '../../settings/limits.ts';

const t = catalogue({
  board: { en: 'Leaderboard', zh: '榜单' },
  ratings: { en: 'Online ratings', zh: '对战等级分' },
});

function choicesIn(game: string): (readonly [path: string, name: string])[] {
  const runs = boardsOf(game).map((board) => [boardPath(board), inLanguage(board.name)] as const);
  return ONLINE_GAMES.includes(game) ? [...runs, [ratingsPath(game), t.ratings]] : runs;
}

/** Every leaderboard of every shown game in one list, by its path. */
export function BoardChoice({ path, onChoice }: { path: string; onChoice(path: string): void }): JSX.Element {
  const shown = webGames.filter(({ id }) => isShown(id));
  return (
    <select class="input" aria-label={t.board} value={path} onChange={(event) => onChoice(event.currentTarget.value)}>
      {shown.map(({ id }) => (
        <optgroup key={id} label={gameName(id)}>
          {choicesIn(id).map(([value, name]) => (
            // The closed list shows no group's label.
            <option key={value} value={value}>{`${gameName(id)} · ${name}`}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
