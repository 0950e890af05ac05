import type { Options } from '../../core/game.ts';
import { endTime, type Log } from '../../core/log.ts';
import { createRecord, type PlayRecord } from '../../core/record.ts';
import { playOut } from '../../games/blocks/bot/play-out.ts';
import { findGame } from '../../games/index.ts';
import type { Ranked, RankedDeal } from '../../protocol/boards.ts';
import type { Browser } from './browser.ts';

export function recordOf({ id, game, rules, puzzle, options }: RankedDeal, log: Log, own: Options = {}): PlayRecord {
  const deal = { puzzle, origin: { kind: 'dealt' }, options: { ...options, ...own } } as const;
  return { ...createRecord({ id: game, version: rules }, deal, { id, startedAt: 0 }), logs: [log] };
}

/** Wins a dealt puzzle, with the last move at `milliseconds`. */
export async function solve(deal: RankedDeal, milliseconds: number): Promise<PlayRecord> {
  const game = findGame(deal.game);
  const [rules, solver] = [await game.rules(), await game.solver?.()];
  const budget = { milliseconds: 60_000, bytes: 2 ** 28, now: () => performance.now() };
  const answer = await solver?.solve(rules.start(deal), { metric: solver.metrics[0] }, budget);
  if (!answer || !('moves' in answer)) throw new Error(`No solution to ${deal.puzzle}`);
  const { moves } = answer;
  return recordOf(
    deal,
    moves.map((move, index) => [Math.floor((milliseconds * (index + 1)) / moves.length), move]),
  );
}

/** Lets the bot play a dealt game of Falling Blocks, and resign if it is still going after so many pieces. */
export function playBlocks(deal: RankedDeal, pieces: number, own: Options = {}): PlayRecord {
  const setup = { ...deal, options: { ...deal.options, ...own } };
  const { match, logs } = playOut(setup, [2], ({ states }) => (states[0].totals.pieces >= pieces ? 'stop' : undefined));
  return recordOf(deal, match.states[0].ending ? logs[0] : [...logs[0], [endTime(logs[0]), 'resign']], own);
}

/** A whole ranked run of the smallest sliding puzzle, which takes `milliseconds` on the server's clock too. */
export async function run(player: Browser, clock: { time: number }, milliseconds: number): Promise<Ranked> {
  const record = await solve(await player.call('deal', { board: 'slide-3x3', countdown: 0 }), milliseconds);
  clock.time += milliseconds;
  return player.call('submit', { record });
}

/** The same on a server with a real clock, where a claim of under 3 s stands. A machine that stalls tries again. */
export async function runAtOnce(player: Browser, milliseconds: number): Promise<Ranked> {
  const record = await solve(await player.call('deal', { board: 'slide-3x3', countdown: 0 }), milliseconds);
  return player
    .call('submit', { record })
    .catch((error) => (error.code === 'run.offClock' ? runAtOnce(player, milliseconds) : Promise.reject(error)));
}
