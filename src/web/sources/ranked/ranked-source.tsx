import { defineProblems, excerpt } from '../../../core/problem.ts';
import { api } from '../../api/client.ts';
import { boardPath, boardsOf } from '../../play/leaderboards.ts';
import { livesAt, type PlaySource } from '../../play/source.ts';
import { generate } from '../../solver/solver.ts';
import { randomId } from '../../storage/id.ts';
import { ownAccount } from '../../storage/profiles.ts';
import { Referee } from './referee.ts';
import { VerdictLabel, VerdictPanel, VerdictStrip } from './verdict.tsx';

/** A timed game counts down from three. A puzzle's clock starts as it is shown. */
const TIMED_COUNTDOWN = 2100;

const problems = defineProblems('ranked', {
  noSuchBoard: ({ board }: { board: string }) => ({
    en: `This game has no leaderboard "${board}".`,
    zh: `这个游戏没有“${board}”排行榜。`,
  }),
});

/** `?ranked=BOARD`, in any game. */
export function rankedSource(game: string, boardId: string): PlaySource {
  const board = boardsOf(game).find(({ id, averages }) => id === boardId && !averages);
  if (!board) throw problems.noSuchBoard({ board: excerpt(boardId) });
  const { request, options, name } = board;
  const referee = new Referee(board, {
    api: ownAccount && api,
    countdown: request ? 0 : TIMED_COUNTDOWN,
    async dealHere() {
      const seed = randomId();
      const { puzzle } = request ? await generate(game, { ...request, seed }) : { puzzle: seed };
      return { id: randomId(), puzzle, options, origin: { kind: 'dealt' } };
    },
  });
  const home = `ranked=${board.id}`;
  return {
    home,
    holds: livesAt(home),
    title: name,
    isEndless: true,
    startsAfresh: true,
    deal: () => referee.deal(),
    ranking: {
      startOf: (id) => referee.startOf(id),
      follow: (record, summary) => referee.follow(record, summary),
      label: () => <VerdictLabel board={board} referee={referee} />,
      panel: () => <VerdictPanel board={board} referee={referee} />,
      strip: () => <VerdictStrip board={board} referee={referee} />,
      boardPath: boardPath(board),
    },
  };
}
