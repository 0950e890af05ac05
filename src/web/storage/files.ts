import { announceChange } from './changes.ts';
import { read, write } from './writes.ts';

/** Binary data that stays on the device, such as the player's photos. Backups include it. */
export const files = {
  async get(key: string): Promise<Blob | undefined> {
    const file = await read((connection) => connection.get('files', key), undefined);
    return file && new Blob([file.bytes], { type: file.type });
  },

  async keys(prefix: string): Promise<string[]> {
    const keys = await read((connection) => connection.getAllKeys('files'), []);
    return keys.filter((key) => key.startsWith(prefix));
  },

  async put(key: string, blob: Blob): Promise<boolean> {
    const bytes = await blob.arrayBuffer();
    return write(`files/${key}`, async (connection) => {
      await connection.put('files', { key, type: blob.type, bytes });
      announceChange({ topic: 'files', key });
    });
  },

  remove(key: string): Promise<boolean> {
    return write(`files/${key}`, async (connection) => {
      await connection.delete('files', key);
      announceChange({ topic: 'files', key });
    });
  },
};
