import { Trophy } from 'lucide-preact';
import { type Board, LEADERBOARDS } from '../../protocol/boards.ts';
import { hasAccounts } from '../api/server.ts';
import { common } from '../i18n/common.ts';
import { routes } from '../platform/routes.ts';
import type { MenuItem } from '../ui/menu.tsx';

export const boardsOf = (game: string): Board[] => LEADERBOARDS.filter((board) => board.game === game);

export const boardPath = ({ id }: Board): string => routes.leaderboards.to({ board: id });

export const rankedPath = ({ game, id, averages }: Board): string => routes.game(game).to({ ranked: averages ?? id });

export const ratingsPath = (game: string): string => routes.leaderboards.to({ ratings: game });

export const scorePath = (id: string): string => routes.history.to({ score: id });

/** The link to a game's leaderboards, if it has any here. Reading it in a component subscribes to that. */
export function leaderboardsItem(game: string): MenuItem | undefined {
  const [first] = boardsOf(game);
  return first && hasAccounts() ? { icon: Trophy, label: common.leaderboards, to: boardPath(first) } : undefined;
}
