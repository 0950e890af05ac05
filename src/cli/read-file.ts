import { createReadStream } from 'node:fs';
import type { Problem } from '../core/problem.ts';
import { MAX_INPUT_BYTES } from '../input/limits.ts';
import { problems } from './problems.ts';
import { errorCode, printable } from './terminal.ts';

export function readProblem(file: string, error: unknown): Problem {
  const [path, code] = [printable(file), errorCode(error)];
  if (code === 'ENOENT') return problems.noSuchFile({ path });
  return code === 'EISDIR' ? problems.isFolder({ path }) : problems.unreadableFile({ path, code });
}

/** Reads a file, or standard input for `-`. It stops just past `limit`, which is enough for a refusal. */
export async function readFile(file: string, limit = MAX_INPUT_BYTES): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    throw readProblem(file, error);
  }
  return Buffer.concat(chunks);
}
