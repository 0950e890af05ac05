/** Entries that are not moves. No game's move starts with a colon. */
export const UNDO = ':undo';
export const REDO = ':redo';
export const RESTART = ':restart';
/** A hint, a demo or other help was used. The log only grows, so the mark is for good. */
export const ASSIST = ':assist';
/** The clock stopped here. It carries the time that passed since the last move. */
export const PAUSE = ':pause';

/** Whole milliseconds of unpaused play, then a move or one of the words above. */
export type LogEntry = readonly [time: number, action: string];
export type Log = readonly LogEntry[];

export const isMove = (action: string): boolean => !action.startsWith(':');

export const endTime = (log: Log): number => log.at(-1)?.[0] ?? 0;

export const logHas = (log: Log, wanted: string): boolean => log.some(([, action]) => action === wanted);

export function startsWith(log: Log, prefix: Log): boolean {
  return (
    prefix.length <= log.length && prefix.every(([time, action], at) => log[at][0] === time && log[at][1] === action)
  );
}
