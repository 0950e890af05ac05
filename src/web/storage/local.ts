/** `localStorage`, for small hints that may be lost. Even touching it throws where storage is blocked. */
function quietly<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

const PREFIX = 'fewmoves.';

export const local = {
  get: (key: string): string | undefined => quietly((storage) => storage.getItem(PREFIX + key)) ?? undefined,
  set: (key: string, value: string): void => quietly((storage) => storage.setItem(PREFIX + key, value)),
  remove: (key: string): void => quietly((storage) => storage.removeItem(PREFIX + key)),
  keys: (start: string): string[] =>
    (quietly(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length)),
};
