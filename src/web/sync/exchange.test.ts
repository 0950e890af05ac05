import { rivalOf } from '../../core/homes.ts';
import { copyDatabase } from '../../server/host/copy.ts';
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PAUSE } from '../../core/log.ts';
import { createRecord, withEntry } from '../../core/record.ts';
import { klotski } from '../../games/klotski/rules.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refusals } from '../../protocol/refusals.ts';
import { testServer } from '../../server/testing/server.ts';
import { database } from '../storage/database.ts';
import { randomId } from '../storage/id.ts';
import { importRecord } from '../storage/import-backup.ts';
import { exchange } from './exchange.ts';

const PLAY = 'a'.repeat(32);
const newPlay = (id = PLAY) =>
  createRecord(klotski, { puzzle: 'aXXb/aXXb/cdde/cfge/h..i', origin: { kind: 'custom' } }, { id, startedAt: 0 });

/** A database of its own, behind a line that can drop a request or its answer. */
async function deviceOf(player) {
  const connection = await database(randomId());
  const device = {
    connection,
    player,
    account: player.account.id,
    fault: undefined,
    sent: [],
    received: [],
    sawDouble: false,
    async api(name, input) {
      const fault = name === 'push' ? device.fault : undefined;
      if (fault === 'request') throw refusals.unreachable();
      const output = await device.player.call(name, { ...input, account: device.player.account.id });
      device.sent.push(...(input.writes ?? []));
      device.received.push(...(output.items ?? []));
      if (typeof fault === 'function') await fault();
      if (fault === 'answer') throw refusals.unreachable();
      return output;
    },
    sync(fault) {
      Object.assign(device, { fault, sent: [], received: [] });
      const syncing = exchange({ ...device, onArrival: (_, isDoubled) => (device.sawDouble ||= isDoubled) });
      return typeof fault === 'string' ? syncing.catch(() => []) : syncing;
    },
    async put(kind, key, value) {
      await connection.put('outbox', true, await connection.put('documents', { kind, key, value }));
    },
    async play(...actions) {
      let record = (await connection.get('records', PLAY)) ?? newPlay();
      for (const action of actions) record = withEntry(record, [record.logs[0].length, action]);
      expect(await importRecord(connection, record)).toBe(true);
      return record;
    },
    values: async (kind) => (await connection.getAllFromIndex('documents', 'kind', kind)).map(({ value }) => value),
    lines: async () =>
      (await connection.getAll('records')).map(({ logs }) => logs[0].map(([, action]) => action).join(' ')).sort(),
    everything: () => Promise.all(['records', 'summaries', 'documents'].map((store) => connection.getAll(store))),
  };
  return device;
}

async function twoDevices(server) {
  const player = await (server ?? (await testServer())).player(`p${randomId().slice(0, 12)}`);
  return [await deviceOf(player), await deviceOf(player)];
}

async function level(...devices) {
  for (const device of [...devices, ...devices]) await device.sync();
}

describe('syncing', () => {
  it('sends and fetches only what changed, and never a photo', async () => {
    const [one, other] = await twoDevices();
    await one.connection.put('files', { key: 'photo', type: 'image/jpeg', bytes: new ArrayBuffer(8) });
    for (let index = 0; index <= LIMITS.itemsPerPush; index++) await one.put('draft', `${index}`, index);
    await level(one, other);
    expect(await other.values('draft')).toHaveLength(LIMITS.itemsPerPush + 1);
    expect(await other.connection.count('files')).toBe(0);

    await one.put('draft', '7', 'changed');
    await one.sync();
    await other.sync();
    expect([one.sent.length, one.received.length, other.sent.length, other.received.length]).toEqual([1, 0, 0, 1]);
    await one.sync();
    expect([...one.sent, ...one.received]).toEqual([]);
  });

  it('forks a play that went two ways, and leaves the choice open on both devices', async () => {
    const [one, other] = await twoDevices();
    await one.play('hR');
    await level(one, other);
    await one.play('iL');
    await other.play('gD');
    await level(one, other);
    expect(await one.lines()).toEqual(['hR gD', 'hR iL']);
    for (const { connection } of [one, other]) {
      const ways = await connection.getAll('summaries');
      expect(ways.map((way) => rivalOf(way, ways))).toEqual(ways.toReversed());
    }
  });

  it('does not fork a play that was only paused on the device left behind', async () => {
    const [one, other] = await twoDevices();
    await one.play('hR');
    await level(one, other);
    await one.play(PAUSE);
    await other.play('gD');
    await level(other, one);
    expect([await one.lines(), await other.lines()]).toEqual([['hR gD'], ['hR gD']]);
  });

  it('merges settings by key, passes deletions on, and lets an edit outlive a deletion', async () => {
    const [one, other] = await twoDevices();
    await one.put('draft', 'dropped', 1);
    await one.put('draft', 'edited', 2);
    await level(one, other);
    await one.put('setting', 'theme', 'dark');
    await other.put('setting', 'sound', false);
    await one.put('draft', 'dropped', null);
    await one.put('draft', 'edited', null);
    await other.put('draft', 'edited', 3);
    await level(one, other);
    for (const device of [one, other]) {
      expect(await device.values('setting')).toEqual([false, 'dark']);
      expect(await device.values('draft')).toEqual([null, 3]);
    }
  });

  it('makes no copy after a lost answer, and misses no edit made during a push', async () => {
    const [one, other] = await twoDevices();
    await one.put('draft', 'key', 1);
    await one.sync('answer');
    await one.put('draft', 'key', 2);
    await one.sync(() => one.put('draft', 'key', 3));
    await level(one, other);
    expect(await other.values('draft')).toEqual([3]);
  });

  it('uploads everything again to a server of another epoch', async () => {
    const [one] = await twoDevices();
    await one.play('hR');
    await one.put('draft', 'key', 1);
    await one.sync();
    const [restored] = await twoDevices();
    one.player = restored.player;
    await level(one, restored);
    expect(await restored.everything()).toEqual(await one.everything());
    expect(await restored.lines()).toEqual(['hR']);
  });

  it('keeps what the server will not take, says why, and sends the rest', async () => {
    const [one, other] = await twoDevices();
    await one.put('draft', 'huge', 'x'.repeat(LIMITS.itemBytes));
    await one.put('draft', 'k'.repeat(1000), 1);
    await one.put('draft', 'small', 2);
    expect((await one.sync()).map(({ code }) => code)).toEqual(['server.tooLarge', 'server.badRequest']);
    await other.sync();
    expect(await other.values('draft')).toEqual([2]);
    expect(await one.connection.count('outbox')).toBe(2);
  });

  it('names a pack that is too large to sync', async () => {
    const [one] = await twoDevices();
    await one.put('words-pack', 'huge', { title: 'Epic', levels: ['x'.repeat(LIMITS.itemBytes)] });
    expect(await one.sync()).toMatchObject([{ text: { en: expect.stringContaining('"Epic" is over 2 MB') } }]);
  });

  it('converges and loses nothing, whatever the order of edits, syncs and dropped connections', async () => {
    const server = await testServer();
    const deed = fc.constantFrom('hR', 'iL', 'draft', 'draft', 'sync', 'sync', 'request', 'answer');
    const stories = fc.array(fc.tuple(fc.nat(1), deed), { minLength: 8, maxLength: 20 });
    const property = fc.asyncProperty(stories, async (story) => {
      const devices = await twoDevices(server);
      const lines = [];
      const drafts = new Set();
      for (const [step, [who, action]] of story.entries()) {
        const device = devices[who];
        if (action === 'draft') {
          // Only a version that the player wrote over may go.
          drafts.delete((await device.connection.get('documents', ['draft', 'key']))?.value);
          drafts.add(step);
          await device.put('draft', 'key', step);
        } else if (action.length === 2) {
          const { logs } = await device.play(action, ':undo');
          lines.push(logs[0].map(([, made]) => made).join(' '));
        } else await device.sync(action === 'sync' ? undefined : action);
      }
      await level(...devices);
      const [one, other] = devices;
      expect(await other.everything()).toEqual(await one.everything());
      expect(await one.values('draft')).toEqual(expect.arrayContaining([...drafts]));
      const kept = await one.lines();
      expect(lines.filter((line) => !kept.some((whole) => whole.startsWith(line)))).toEqual([]);
      for (const { connection } of devices) expect(await connection.count('outbox')).toBe(0);
    });
    await fc.assert(property, { numRuns: 12 });
  });
});

describe('after a restore', () => {
  /** Two devices that agree on a draft, a deleted draft and a setting, and a backup of that. */
  async function backedUp() {
    const [server, spare] = [await testServer(), await testServer()];
    const devices = await twoDevices(server);
    for (const [kind, key] of [
      ['draft', 'kept'],
      ['draft', 'dropped'],
      ['setting', 'theme'],
    ])
      await devices[0].put(kind, key, 1);
    await devices[0].put('draft', 'remade', null);
    await level(...devices);
    const [live, backup] = [await server.connect(), await spare.connect()];
    await copyDatabase(live, backup);
    return { devices, restore: () => copyDatabase(backup, live) };
  }

  async function editAll(device, value) {
    for (const [kind, key] of [
      ['draft', 'kept'],
      ['draft', 'remade'],
      ['setting', 'theme'],
    ])
      await device.put(kind, key, value);
    await device.put('draft', 'dropped', null);
    await device.sync();
  }

  it.each([0, 1])('the newest version wins with no second copy, when device %i syncs first', async (first) => {
    const { devices, restore } = await backedUp();
    await editAll(devices[0], 2);
    await devices[1].sync();
    await editAll(devices[0], 3);
    await restore();
    await level(devices[first], devices[1 - first]);
    for (const device of devices) {
      expect([await device.values('draft'), await device.values('setting')]).toEqual([[null, 3, 3], [3]]);
      expect(device.sawDouble).toBe(false);
    }
  });

  it('a value that was changed back is still the newest', async () => {
    const { devices, restore } = await backedUp();
    await editAll(devices[0], 2);
    await devices[1].sync();
    await editAll(devices[0], 1);
    await restore();
    await level(...devices);
    expect(await devices[1].values('setting')).toEqual([1]);
  });

  it('an edit made on the old version is kept beside the version that was lost', async () => {
    const { devices, restore } = await backedUp();
    const [ahead, behind] = devices;
    await editAll(ahead, 2);
    await restore();
    await behind.sync();
    await behind.put('draft', 'kept', 9);
    await level(behind, ahead);
    expect((await behind.values('draft')).filter(Boolean).sort()).toEqual([2, 2, 9]);
    expect(ahead.sawDouble).toBe(true);
  });

  it('one author never sees two versions, however often it is restored and whenever each device syncs', async () => {
    const deed = fc.constantFrom('edit', 'edit', 'restore', 'sync', 'request', 'other');
    const property = fc.asyncProperty(fc.array(deed, { minLength: 6, maxLength: 14 }), async (story) => {
      const { devices, restore } = await backedUp();
      const [author, reader] = devices;
      let last = 1;
      for (const action of story) {
        if (action === 'edit') await author.put('draft', 'kept', ++last);
        else if (action === 'restore') await restore();
        else if (action === 'other') await reader.sync();
        else await author.sync(action === 'sync' ? undefined : action);
      }
      await level(reader, author);
      for (const device of devices) expect(await device.values('draft')).toEqual([1, last, null]);
    });
    await fc.assert(property, { numRuns: 15 });
  });
});
