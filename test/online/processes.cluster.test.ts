import { once } from 'node:events';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { defaultSettings } from '../../src/protocol/room-settings.ts';
import { createLog } from '../../src/server/base/log.ts';
import { openDatabase } from '../../src/server/db/open.ts';
import { Browser } from '../../src/server/testing/browser.ts';
import {
  administer,
  createDatabase,
  databaseName,
  findPostgres,
  startPostgres,
} from '../../src/server/testing/postgres.ts';
import { serversOf } from '../../src/server/testing/process.ts';
import { buildForTest } from '../build-for-test.ts';
import { Player, until } from './player.ts';

const programs = findPostgres();
if (!programs) throw new Error('PostgreSQL is not installed. On Debian: apt-get install postgresql');
const postgres = await startPostgres(programs);
afterAll(postgres.stop);
const { serve } = serversOf(await buildForTest());

/** `whenFinished` is the test's own `onTestFinished`, since the tests run at the same time. */
async function twoProcesses(whenFinished) {
  const url = await createDatabase(postgres.url);
  const [far, owner] = await Promise.all([0, 1].map(() => serve(['--database', url], { whenFinished })));
  function player(...setUp) {
    const made = new Player(...setUp);
    whenFinished(() => made.close());
    return made;
  }
  return { url, far, owner, player };
}

/** Between a player on each process. The second to seek makes the room, on its own process. */
async function ratedMatch(whenFinished) {
  const { url, far, owner, player } = await twoProcesses(whenFinished);
  const database = await openDatabase(url, createLog('off'));
  whenFinished(database.close);
  const rows = (table) => database.sql.selectFrom(table).selectAll().execute();
  const [ann, bo] = await Promise.all([new Browser(far.home).register('Ann'), new Browser(owner.home).register('Bo')]);

  const seek = { type: 'seek', game: 'blocks' };
  const remote = player(far.home, '', seek, ann);
  await vi.waitUntil(async () => (await rows('seekers')).length === 1, 60_000);
  const local = player(owner.home, '', seek, bo);
  await Promise.all([remote.getReady(), local.getReady()]);
  await piecesFall(local, 1);
  return { url, far, owner, remote, local, rows, ann, player };
}

/** Until this player has seen the other place that many more pieces. */
async function piecesFall({ visit }, more) {
  const placed = () => visit.client.round.lanes[1 - visit.client.round.seat].view.totals.pieces;
  const wanted = placed() + more;
  await until(() => placed() >= wanted);
}

async function expectWin(winner, loser, rows) {
  loser.bot.panicsAt = 0;
  await until(() => [winner, loser].every(({ match }) => match.state === 'over'));
  const boards = ({ visit }) => visit.client.round.lanes.map(({ view }) => view);
  await until(() => [winner, loser].every(({ visit }) => !visit.client.round.lacksLogs));
  expect(boards(winner)).toEqual(boards(loser));
  expect(winner.match.players.find(({ member }) => member === winner.visit.client.member)).toMatchObject({
    wins: 2,
    rating: { before: 1500, after: 1662 },
  });
  expect(await rows('matches')).toHaveLength(1);
}

it('holds a race of 60 between players on two processes', async ({ onTestFinished }) => {
  const { far, owner, player } = await twoProcesses(onTestFinished);
  const raceOn = (puzzle) => ({ ...defaultSettings('slide'), puzzle });
  const host = player(owner.home, 'Host', { type: 'create', settings: raceOn('2 1/3 0') });
  const client = await host.seated();
  const { code } = client;
  // A referee's thread, which only a built server has, finds that puzzle unsolvable.
  await until(() => client.room.settings.puzzle === '');
  client.send({ type: 'configure', settings: raceOn('1 2/0 3') });
  // The view of so full a room is too long for one notification.
  const racers = [host];
  while (racers.length < 60) racers.push(player(far.home, 'Racer-with-a-long-na', { type: 'join', code }));
  await until(() => host.visit.client.room.members.length === 60);
  await Promise.all(racers.map((racer) => racer.getReady()));
  await Promise.all(racers.map(({ visit }) => until(() => visit.client.play('L'))));
  await until(() => racers.every(({ match }) => match.state === 'over'));
  expect(host.match.rounds[0].seats.filter(({ status }) => status === 'finished')).toHaveLength(60);
});

// Each of these mostly waits, for a countdown or for a silence to be noticed.
describe.concurrent('a rated match', () => {
  it('plays on through the loss of every database connection', async ({ onTestFinished }) => {
    const { url, remote, local, rows } = await ratedMatch(onTestFinished);
    const name = databaseName(url);
    for (let drop = 0; drop < 2; drop++) {
      await administer(
        postgres.url,
        `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`,
      );
      await Promise.all([piecesFall(local, 3), piecesFall(remote, 3)]);
    }
    await expectWin(local, remote, rows);
  });

  it.for(['SIGKILL', 'SIGSTOP'])('ends with no result when its process gets %s', async (signal, { onTestFinished }) => {
    const { far, owner, remote, local, rows, ann, player } = await ratedMatch(onTestFinished);
    owner.child.kill(signal);
    expect((await until(() => remote.visit.failure)).code).toBe('room.lost');

    // A process that was only frozen wakes to find that its room is no longer its own.
    owner.child.kill('SIGCONT');
    if (signal === 'SIGSTOP') await until(() => local.visit.failure);
    expect([await rows('rooms'), await rows('matches'), await rows('ratings')]).toEqual([[], [], []]);
    await player(far.home, '', { type: 'create', settings: defaultSettings('blocks') }, ann).seated();
  });

  it('resumes on another process when only the one in between is killed', async ({ onTestFinished }) => {
    const { far, owner, remote, local, rows, ann, player } = await ratedMatch(onTestFinished);
    far.child.kill('SIGKILL');
    remote.close();
    const wish = { type: 'join', code: remote.visit.client.code };
    const moved = player(owner.home, '', wish, { cookie: ann.cookie, key: remote.key });
    await moved.seated();
    await piecesFall(local, 2);
    await expectWin(moved, local, rows);

    owner.child.kill('SIGTERM');
    expect(await once(owner.child, 'exit')).toEqual([0, null]);
    expect(await rows('rooms')).toEqual([]);
  });
});
