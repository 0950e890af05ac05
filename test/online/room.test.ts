import { describe, expect, test } from 'vitest';
import { defaultBudget } from '../../src/core/library.ts';
import { summarize } from '../../src/core/replay.ts';
import { findGame } from '../../src/games/index.ts';
import { LEVELS, raceRequest } from '../../src/protocol/race-deals.ts';
import { winnerOf } from '../../src/protocol/room-notices.ts';
import { defaultSettings } from '../../src/protocol/room-settings.ts';
import { begin, codes, gather, places, race, statuses, topOut, versus } from './scenes.ts';

describe('Falling Blocks', () => {
  test('a move shows before the server has heard of it', async () => {
    const { devices } = await begin(versus, undefined, { delay: 40 });
    const { own } = devices[0].client.round;
    devices[0].client.play('+hard');
    expect([own.view.totals.pieces, own.confirmed.totals.pieces]).toEqual([1, 0]);
  });

  test("both play by the host's attack rules, and by no other option of the host's", async () => {
    const { devices } = await begin({ ...versus, houseRules: { surge: true, spins: 't', bot: 5, das: 0 } });
    const [{ client }] = devices;
    expect(client.room.settings.houseRules).toEqual({ surge: true });
    expect(client.round.lanes.map(({ view }) => view.options)).toMatchObject(
      Array(2).fill({ surge: true, bot: 0, das: 167 }),
    );
  });

  test('a house rule that does not exist is refused, and two quick changes both count', async () => {
    const { simulation, devices } = await gather(versus, ['Ann']);
    const [{ client }] = devices;
    client.configure({ houseRules: { attack: 'mine' } });
    await simulation.run(200);
    client.configure({ houseRules: { attack: 'jstris' } });
    client.configure({ houseRules: { spins: 'mini' } });
    await simulation.run(200);
    expect(codes(devices[0])).toEqual(['core.unknownChoice']);
    expect(client.room.settings.houseRules).toEqual({ attack: 'jstris', spins: 'mini' });
  });

  test('first to two takes two wins, each round is recorded, and a rematch starts afresh', async () => {
    const { simulation, devices } = await begin({ ...versus, firstTo: 2 });
    const [ann, bo] = devices;
    for (const loser of [ann, bo, ann]) {
      expect(simulation.stored).toEqual([]);
      topOut(loser);
      await simulation.run(8000);
    }
    expect(simulation.stored.map(({ players }) => players.map(({ wins }) => wins))).toEqual([[1, 2]]);
    const rules = await findGame('blocks').rules();
    expect(bo.records.map((record) => summarize(rules, record).outcome)).toEqual(['won', 'lost', 'won']);
    expect(new Set([...ann.records, ...bo.records].map(({ id }) => id)).size).toBe(6);

    for (const { client } of devices) client.send({ type: 'ready', on: true });
    await simulation.run(500);
    expect(ann.client.room.match).toMatchObject({ state: 'playing', players: [{ wins: 0 }, { wins: 0 }] });
  });

  test.each([
    ['a drop', 'reconnect'],
    ['a reload', 'reload'],
  ])('%s of 20 s resumes the match', async (_, comeBack) => {
    const { simulation, devices } = await begin(versus);
    devices[0].client.play('+left');
    await simulation.run(200);
    devices[0].cut();
    await simulation.run(20_000);
    devices[0][comeBack]();
    await simulation.run(5000);
    expect(statuses(devices[1])).toEqual(['playing', 'playing']);
    // A new page cannot know that the old one held a key, and so lets go of it.
    expect(devices[1].client.round.lanes[0].view.directions).toHaveLength(comeBack === 'reload' ? 0 : 1);
  });

  test('a hidden page forfeits the whole match after the grace, though it stays connected', async () => {
    const { simulation, devices } = await begin({ ...versus, firstTo: 3 });
    devices[0].onFrame = () => {};
    await simulation.run(19_000);
    expect(simulation.stored).toEqual([]);
    await simulation.run(5000);
    expect(statuses(devices[0])).toEqual(['forfeited', 'finished']);
    expect(places(simulation)).toEqual([[2, 1]]);
  });

  test.each([-100, 0, 15, 60, 500])('a winner who drops for good %i ms after the last move wins, once', async (at) => {
    const { simulation, devices } = await begin(versus);
    simulation.after(200, () => topOut(devices[0]));
    simulation.after(200 + at, () => devices[1].cut());
    await simulation.run(60_000);
    expect(places(simulation)).toEqual([[2, 1]]);
  });

  test.each([-100, 0, 15, 500])('a loser who drops %i ms after the last move comes back to one result', async (at) => {
    const { simulation, devices } = await begin(versus);
    simulation.after(200, () => topOut(devices[0]));
    simulation.after(200 + at, () => devices[0].cut());
    simulation.after(5000, () => devices[0].reconnect());
    await simulation.run(60_000);
    expect(places(simulation)).toEqual([[2, 1]]);
    expect(statuses(devices[0])).toEqual(['out', 'finished']);
  });

  test('there is no result if both fall silent, or if the silence may be the fault of the server', async () => {
    for (const isCutOff of [false, true]) {
      const { simulation, devices } = await begin(versus);
      simulation.isCutOff = isCutOff;
      for (const device of devices.slice(Number(isCutOff))) device.onFrame = () => {};
      await simulation.run(25_000);
      expect([simulation.stored, devices[0].client.room.match.state]).toEqual([[], 'void']);
    }
  });

  test.each([
    ['core.impossibleEntry', (at) => ({ entries: [[at, 'win']] })],
    ['core.impossibleEntry', (at) => ({ entries: [[at, 'garbage:9@0']] })],
    ['core.impossibleEntry', (at) => ({ entries: [[at, 'handling:0,0,0,0,0']] })],
    ['blocks.unknownMove', (at) => ({ entries: [[at, '+fly']] })],
    ['room.outOfOrder', () => ({ entries: [[0, '+hard']] })],
    ['room.outOfOrder', (at) => ({ entries: [[at + 1, '+hard']] })],
    ['room.outOfOrder', (at) => ({ from: 5, entries: [[at, '+hard']] })],
    ['room.aheadOfClock', (at) => ({ until: at + 5000 })],
  ])('refuses with %s, and plays on', async (code, forge) => {
    const { simulation, devices } = await begin(versus);
    const { client } = devices[0];
    const until = client.timeAt();
    client.send({ type: 'inputs', round: client.round.view.id, from: 1, entries: [], until, ...forge(until) });
    await simulation.run(300);
    client.play('+hard');
    await simulation.run(300);
    expect(codes(devices[0])).toEqual([code]);
    expect(devices[1].client.round.lanes[0].log.slice(1)).toEqual([[expect.any(Number), '+hard']]);
  });

  test('holds back moves that come faster than anyone plays', async () => {
    const { simulation, devices } = await begin(versus);
    for (let count = 0; count < 2000; count++) devices[0].client.play('-hard');
    await simulation.run(1000);
    expect(codes(devices[0])).toContain('room.tooFast');
    expect(devices[1].client.round.lanes[0].log.length).toBeLessThan(350);
  });
});

describe('a race', () => {
  test('shows progress but no moves, except to a host who watches, and ranks by finish', async () => {
    const { simulation, devices } = await begin(race, ['Teacher', 'Ann', 'Bo', 'Cy', 'Fan']);
    const [teacher, ann, bo, cy, fan] = devices;
    ann.client.play('L');
    await simulation.run(1500);
    for (const { client } of [bo, fan]) {
      expect(client.round.progress).toEqual([
        [1, 50],
        [0, 0],
        [0, 0],
      ]);
      expect(client.round.lanes[0].log).toEqual([]);
    }
    expect(teacher.client.round.lanes[0].log).toHaveLength(1);

    bo.client.play('L2');
    await simulation.run(500);
    // Leaving after the finish costs nothing.
    bo.client.send({ type: 'leave' });
    ann.client.play('L');
    cy.client.play('D');
    await simulation.run(500);
    expect(simulation.stored).toEqual([]);
    teacher.client.send({ type: 'stop', round: teacher.client.round.view.id });
    await simulation.run(1500);
    expect(statuses(fan)).toEqual(['finished', 'finished', 'stopped']);
    expect(places(simulation)).toEqual([[2, 1, 3]]);
    expect(ann.records[0].logs.map((log) => log.map(([, move]) => move))).toEqual([['L', 'L'], ['L2']]);
  });

  test('refuses an illegal move and a hint, and ends at its time limit', async () => {
    const { simulation, devices } = await begin({ ...race, minutes: 2 });
    const { client } = devices[0];
    for (const move of ['R', ':assist']) {
      const until = client.timeAt();
      client.send({ type: 'inputs', round: client.round.view.id, from: 0, entries: [[until, move]], until });
    }
    await simulation.run(120_000);
    expect(codes(devices[0])).toEqual(['slide.noTile', 'core.impossibleEntry']);
    expect(places(simulation)).toEqual([[1, 1]]);
  });

  test('on a puzzle that is slow to play leaves the other rooms their time, and loses no move', async () => {
    const { simulation, devices } = await begin(race);
    const [{ client }] = devices;
    simulation.moveCost = 50;
    for (let count = 0; count < 60; count++) client.play(count % 2 ? 'R' : 'L');
    await simulation.run(200);
    // All 60 at once would have held the process for 3 s.
    expect(client.round.own.log.length).toBeLessThan(20);
    await simulation.run(15_000);
    expect([client.round.own.log.length, statuses(devices[0])]).toEqual([60, ['playing', 'playing']]);
  });

  test('does not take a racer whose moves wait for that time to have left', async () => {
    const { simulation, devices } = await begin(race);
    simulation.moveCost = 100;
    for (let count = 0; count < 80; count++) devices[0].client.play(count % 2 ? 'R' : 'L');
    await simulation.run(45_000);
    expect([devices[0].client.round.own.log.length, statuses(devices[0])]).toEqual([80, ['playing', 'playing']]);
  });

  test.each([
    ['given up', (client) => client.send({ type: 'resign', round: client.round.view.id })],
    ['left', (client) => client.leave()],
  ])('that the host ends is not won by someone idle whose rival has %s', async (_, quit) => {
    const { simulation, devices } = await begin({ ...race, firstTo: 2 }, ['Teacher', 'Ann', 'Bo']);
    const [teacher, ann, bo] = devices;
    quit(bo.client);
    await simulation.run(200);
    teacher.client.send({ type: 'stop', round: teacher.client.round.view.id });
    await simulation.run(500);
    const { state, players, rounds } = ann.client.room.match;
    expect([state, winnerOf(players), winnerOf(rounds[0].seats)]).toEqual(['over', undefined, undefined]);
    expect(players.map(({ wins }) => wins)).toEqual([0, 0]);
  });

  test('seats 60, and the next to come watches', async () => {
    const names = Array.from({ length: 61 }, () => 'Pupil');
    const { simulation, devices } = await begin(race, names);
    for (const { client } of devices) {
      client.play('L2');
      await simulation.run(50);
    }
    await simulation.run(1000);
    expect(places(simulation)).toEqual([names.slice(1).map((_, index) => index + 1)]);
    expect(new Set(devices[0].client.room.members.map(({ name }) => name)).size).toBe(61);
  });

  test.each(['klotski', 'slide', 'words'])(
    'of %s deals a handicap a lower par, which the solver confirms',
    async (game) => {
      const { simulation, devices } = await gather({ ...defaultSettings(game), level: 'easy' }, ['Ann', 'Bo']);
      devices[0].client.send({ type: 'handicap', member: devices[1].client.member, on: true });
      for (const { client } of devices) client.send({ type: 'ready', on: true });
      await simulation.run(4000);
      const solver = await findGame(game).solver();
      const lengths = [];
      for (const { client } of devices) {
        const { own, view, seat } = client.round;
        const answer = await solver.solve(own.view.now.state, { metric: solver.metrics[0] }, defaultBudget(60_000));
        expect(answer).toMatchObject({ status: 'optimal', length: view.deals[view.seats[seat].deal].par });
        for (const move of answer.moves) client.play(move);
        lengths.push(answer.length);
      }
      await simulation.run(500);
      expect(lengths[1]).toBeLessThan(lengths[0]);
      expect(statuses(devices[0])).toEqual(['finished', 'finished']);
      for (const level of LEVELS) {
        const [full, eased] = [false, true].map((on) => raceRequest({ ...defaultSettings(game), level }, on).par);
        expect(eased.max).toBeLessThan(full?.min ?? 30);
      }
    },
  );

  test('is dealt in the size that the host chose, and refuses one that the game lacks', async () => {
    const settings = { ...defaultSettings('slide'), level: 'easy', size: { width: 6, height: 5 } };
    const { simulation, devices } = await gather(settings, ['Ann', 'Bo']);
    devices[0].client.configure({ size: { width: 11, height: 3 } });
    for (const { client } of devices) client.send({ type: 'ready', on: true });
    await simulation.run(4000);
    expect(codes(devices[0])).toEqual(['room.sizeNotDealt']);
    expect(devices[1].client.round.own.view.now.state).toMatchObject(settings.size);
  });

  test("keeps only the board of a host's puzzle, and refuses one that is unreadable or solved", async () => {
    const { simulation, devices } = await gather(race, ['Ann']);
    const grid = 'CAT IS YOU FLAG IS WIN/cat . . . . flag';
    for (const [game, puzzle] of [
      ['words', `title: Psst\nsolution: R5\n${grid}`],
      ['slide', '1 2/3 0'],
      ['slide', '1 1/3 0'],
    ]) {
      devices[0].client.send({ type: 'configure', settings: { ...race, game, puzzle } });
    }
    await simulation.run(200);
    expect(devices[0].client.room.settings.puzzle).toBe(grid);
    expect(codes(devices[0])).toEqual(['room.alreadySolved', expect.stringMatching(/^slide\./)]);
  });

  test.each([
    ['slide', '2 1 3/4 5 6/7 8 0'],
    // With one free cell, a piece that is two wide can never move.
    ['klotski', 'aXXb/cXXd/efgh/ijkl/mno.'],
    ['words', 'CAT IS YOU # FLAG IS WIN/cat . . # . . flag'],
  ])("of %s does not start on a host's puzzle that cannot be won", async (game, puzzle) => {
    const { simulation, devices } = await gather({ ...race, game, puzzle: '' }, ['Ann', 'Bo']);
    devices[0].client.send({ type: 'configure', settings: { ...race, game, puzzle } });
    for (const { client } of devices) client.send({ type: 'ready', on: true });
    await simulation.run(500);
    expect(codes(devices[0])).toEqual(['room.unsolvable']);
    const { settings, match } = devices[1].client.room;
    expect([settings.puzzle, match]).toEqual(['', undefined]);
  });
});

describe('a room', () => {
  test('obeys only its host, who can remove a player for good and lock it', async () => {
    const { simulation, devices } = await gather(race, ['Ann', 'Bo']);
    const [ann, bo] = devices;
    bo.client.send({ type: 'remove', member: ann.client.member });
    bo.client.send({ type: 'configure', settings: versus });
    ann.client.send({ type: 'start' });
    await simulation.run(200);
    expect([codes(ann), codes(bo)]).toEqual([['room.tooFewReady'], ['room.notHost', 'room.notHost']]);

    ann.client.send({ type: 'remove', member: bo.client.member });
    await simulation.run(200);
    bo.reload();
    const rude = simulation.join('a sentence, as chat');
    await simulation.run(200);
    ann.client.send({ type: 'configure', settings: { ...race, locked: true } });
    const late = simulation.join('Cy');
    await simulation.run(200);
    expect([bo, rude, late].map(({ client }) => client.closedBy.code)).toEqual([
      'room.removed',
      'account.nameCharacters',
      'room.locked',
    ]);
  });

  test('keeps each of several quick changes to its settings, but not one that was refused or lost', async () => {
    const { simulation, devices } = await gather(race, ['Ann'], { delay: 40 });
    const [ann] = devices;
    ann.client.configure({ minutes: 15 });
    ann.client.configure({ firstTo: 3 });
    await simulation.run(300);
    expect(ann.client.room.settings).toEqual({ ...race, minutes: 15, firstTo: 3 });

    ann.client.configure({ puzzle: '1 2/3 0' });
    await simulation.run(300);
    ann.client.configure({ level: 'easy' });
    await simulation.run(300);
    ann.cut();
    ann.client.configure({ minutes: 2 });
    ann.reconnect();
    await simulation.run(300);
    ann.client.configure({ locked: true });
    await simulation.run(300);
    expect(ann.client.room.settings).toEqual({ ...race, minutes: 15, firstTo: 3, level: 'easy', locked: true });
  });

  test('is freed when its members have gone, or do nothing', async () => {
    const left = await gather(race, ['Ann']);
    left.devices[0].client.send({ type: 'leave' });
    await left.simulation.run(500);
    const vanished = await gather(race, ['Ann']);
    vanished.devices[0].cut();
    await vanished.simulation.run(4 * 60_000);
    expect([left, vanished].map(({ simulation }) => simulation.room.isClosed)).toEqual([true, false]);
    await vanished.simulation.run(2 * 60_000);
    expect(vanished.simulation.room.isClosed).toBe(true);

    const idle = await gather(race, ['Ann']);
    await idle.simulation.run(31 * 60_000);
    expect(idle.devices[0].client.closedBy.code).toBe('room.idle');
  });

  test('rates a quick match between two accounts, and ends a quick race with its first finisher', async () => {
    const { simulation, devices } = await begin(race, ['Ann', 'Bo'], { isQuick: true });
    devices[1].client.play('L2');
    await simulation.run(500);
    expect(simulation.stored).toMatchObject([{ isRated: true, players: [{ place: 2 }, { place: 1 }] }]);
  });

  test('has only two seats in a quick race, whoever else has its code', async () => {
    const { devices } = await begin(race, ['Ann', 'Bo', 'Cy'], { isQuick: true });
    expect(devices.map(({ client }) => client.round.seat)).toEqual([0, 1, -1]);
  });
});
