import { createReadStream } from 'node:fs';
import { MAX_INPUT_BYTES } from '../input/limits.ts';
import { problems } from './problems.ts';
import { errorCode, printable } from './terminal.ts';

/** Reads a file, or standard input for `-`. It stops just past the limit on input, which is enough for a refusal. */
export async function readFile(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_INPUT_BYTES) break;
    }
  } catch (error) {
    const [path, code] = [printable(file), errorCode(error)];
    if (code === 'ENOENT') throw problems.noSuchFile({ path });
    throw code === 'EISDIR' ? problems.isFolder({ path }) : problems.unreadableFile({ path, code });
  }
  return Buffer.concat(chunks);
}
