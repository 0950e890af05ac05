import { type BlocksOptions, resolveOptions } from './options.ts';

const HANDLING_MOVE = /^handling:([\d.]+,){3}[01],[\d.]+(,[\d.]+,[01],[01])?$/;

/** A record has one set of options. By this move one of two players, or whoever takes over an imported game, brings their own. */
export function handlingMove({ das, arr, softDrop, dasCancel, dropGuard, dcd, irs, ihs }: BlocksOptions): string {
  const extras = dcd || irs || ihs ? [dcd, irs, ihs] : [];
  return `handling:${[das, arr, softDrop, dasCancel, dropGuard, ...extras].map((value) => Number(value ?? 0))}`;
}

/** The options after a `handlingMove`, or nothing for any other move. */
export function afterHandlingMove(options: BlocksOptions, move: string): BlocksOptions | undefined {
  if (!HANDLING_MOVE.test(move)) return undefined;
  const [das, arr, softDrop, dasCancel, dropGuard, dcd, irs, ihs] = move.split(/[:,]/).slice(1).map(Number);
  const switches = { dasCancel: dasCancel === 1, irs: irs === 1, ihs: ihs === 1 };
  return resolveOptions({ ...options, das, arr, softDrop, dropGuard, dcd, ...switches });
}
