const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;

/** Sizes are bytes of JSON in UTF-8. docs/hosting.md states the same figures. */
export const LIMITS = {
  /** The body of any request but the two below. */
  formBytes: 16 * KILOBYTE,
  submissionBytes: MEGABYTE,
  pushBytes: 4 * MEGABYTE,
  /** The value of one synced item. */
  itemBytes: 2 * MEGABYTE,
  itemsPerPush: 200,
  itemsPerPull: 200,
  rowsPerPage: 25,
} as const;
