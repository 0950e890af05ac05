import { strFromU8, Unzlib } from 'fflate';
import { Problem } from '../../core/problem.ts';
import { MAX_SIDE } from '../../games/words/limits.ts';
import { problems as wordsProblems } from '../../games/words/problems.ts';
import { problems } from './problems.ts';

const VERSION = 261;
const MOST_LAYERS = 3;
const NOTHING = 0xffff;
/** Deflate swells a piece this long to a megabyte at most. */
const PIECE_BYTES = 1024;

interface Placed {
  /** Names a slot. */
  readonly code: number;
  readonly facing: number;
}

/** The board of a `.l` file, without the ring of border round it. */
interface Grid {
  readonly width: number;
  readonly height: number;
  /** In reading order, each from its lowest layer. */
  readonly cells: Placed[][];
}

/** The first `length` bytes of a zlib stream, or fewer if it ends. It stops there, however much more would follow. */
function inflate(packed: Uint8Array, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let filled = 0;
  const stream = new Unzlib((piece) => {
    const kept = piece.subarray(0, length - filled);
    bytes.set(kept, filled);
    filled += kept.length;
  });
  for (let at = 0; at < packed.length && filled < length; at += PIECE_BYTES) {
    stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  }
  return bytes.subarray(0, filled);
}

/** Reads a file from its start. Numbers are unsigned and little-endian. */
class Cursor {
  #rest: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#rest = bytes;
  }

  take(length: number): Uint8Array {
    if (length > this.#rest.length) throw problems.damaged();
    const taken = this.#rest.subarray(0, length);
    this.#rest = this.#rest.subarray(length);
    return taken;
  }

  number(length: 1 | 2 | 4): number {
    return this.take(length).reduceRight((sum, byte) => 256 * sum + byte, 0);
  }

  /** Passes a tag, and `skipped` bytes after it. */
  expect(tag: string, skipped = 0): void {
    if (strFromU8(this.take(tag.length), true) !== tag) throw problems.damaged();
    this.take(skipped);
  }

  block(tag: string, skipped: number, length: number): Uint8Array {
    this.expect(tag, skipped);
    return inflate(this.take(this.number(4)), length);
  }
}

function readLayer(file: Cursor): Grid {
  const [across, down] = [file.number(4), file.number(4)];
  const [width, height] = [across - 2, down - 2];
  if (width < 1 || height < 1) throw problems.damaged();
  if (width > MAX_SIDE || height > MAX_SIDE) throw wordsProblems.tooLarge({ limit: MAX_SIDE });
  // How the layer is drawn.
  file.take(32);
  const hasFacings = file.number(1) > 1;
  const codes = file.block('MAIN', 0, 2 * across * down);
  const facings = hasFacings ? file.block('DATA', 5, across * down) : [];
  if (codes.length < 2 * across * down) throw problems.damaged();
  const cells = Array.from({ length: width * height }, (_, cell) => {
    const at = (Math.floor(cell / width) + 1) * across + (cell % width) + 1;
    const code = codes[2 * at] + 256 * codes[2 * at + 1];
    return code === NOTHING ? [] : [{ code, facing: facings[at] ?? 0 }];
  });
  return { width, height, cells };
}

function readLayers(file: Cursor): Grid {
  file.expect('ACHTUNG!');
  const version = file.number(2);
  if (version !== VERSION) throw problems.otherVersion({ version, known: VERSION });
  file.expect('MAP ', 6);
  // The length that follows this tag is often wrong.
  file.expect('LAYR', 4);
  const count = file.number(2);
  if (count < 1 || count > MOST_LAYERS) throw problems.damaged();
  const layers = Array.from({ length: count }, () => readLayer(file));
  const [{ width, height, cells }] = layers;
  if (layers.some((layer) => layer.width !== width || layer.height !== height)) throw problems.damaged();
  return { width, height, cells: cells.map((_, cell) => layers.flatMap((layer) => layer.cells[cell])) };
}

export function readGrid(bytes: Uint8Array): Grid {
  try {
    return readLayers(new Cursor(bytes));
  } catch (error) {
    // The library's errors name only its internals.
    throw error instanceof Problem ? error : problems.damaged();
  }
}
