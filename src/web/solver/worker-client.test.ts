import { expose } from 'comlink';
import { expect, it, onTestFinished } from 'vitest';
import { reply, WorkerClient } from './worker-client.ts';

it('cancelling a search that never ends stops its worker, and the next call gets a new one', async () => {
  const cancel = new AbortController();
  const log = [];
  const api = {
    spin: () => new Promise(() => cancel.abort('cancelled')),
    double: (number) => reply(() => 2 * number),
  };
  const client = new WorkerClient(() => {
    const { port1, port2 } = new MessageChannel();
    log.push('started');
    expose(api, port2);
    function terminate() {
      log.push('stopped');
      port1.close();
    }
    return Object.assign(port1, { terminate });
  });
  onTestFinished(() => client.close());

  const endless = client.call((remote) => remote.spin(), cancel.signal);
  const queued = client.call((remote) => remote.double(21));
  await expect(endless).rejects.toBe('cancelled');
  expect(await queued).toBe(42);
  expect(log).toEqual(['started', 'stopped', 'started']);
});
