import type { Property } from '../../../../games/words/vocabulary.ts';

/**
 * A small sign on a unit, for a property that would otherwise show only later, or never. Each is stroked in the colour
 * of its word, round the middle of a cell of 48 units. Those that may meet keep to different corners.
 */
export const BADGES: ReadonlyMap<Property, string> = new Map([
  ['SLEEP', 'M8-13h6l-6 7h6M15-21h6l-6 6h6'],
  ['BEST', 'M-17-21v8M-21-17h8M18-13v6M15-10h6M-19 6v5M-21.5 8.5h5'],
  ['SAD', 'M14-7c5 7 3 9 0 9s-5-2 0-9z'],
  ['WONDER', 'M12-17c0-6 9-5 8 0-.5 3-4 2-4 6M16-7v.1'],
  ['PARTY', 'M-7-13l7-9 7 9zM-14-19v.1M13-20v.1'],
  ['PET', 'M0 13l-7-4v8l14-8v8z'],
  ['HAPPY', 'M-17-10v-11l6 2M-17-10a2 2 0 1 1 0-.1'],
  ['ANGRY', 'M13-21q0 4-4 4M17-21q0 4 4 4M13-9q0-4-4-4M17-9q0-4 4-4'],
  ['BROKEN', 'M4-20l-7 12 8 6-8 9 3 12'],
  ['SAFE', 'M-16 9l5 2v4q0 4-5 6-5-2-5-6v-4z'],
  ['STILL', 'M-20 20v.1M20 20v.1M-20-20v.1M20-20v.1'],
  ['WORD', 'M-21-13v-8h8M13-21h8v8M21 13v8h-8M-13 21h-8v-8'],
  ['REVERSE', 'M21 13H11l3-3M11 18h10l-3 3'],
  ['LOCKEDUP', 'M-12-21h24'],
  ['LOCKEDDOWN', 'M-12 21h24'],
  ['LOCKEDLEFT', 'M-21-12v24'],
  ['LOCKEDRIGHT', 'M21-12v24'],
  ['POWER', 'M-14-21l-6 7h7l-6 7'],
  ['POWER2', 'M19-21l-6 7h7l-6 7'],
  ['POWER3', 'M19 7l-6 7h7l-6 7'],
]);

export const TINTS: ReadonlySet<Property> = new Set([
  ...(['RED', 'ORANGE', 'YELLOW', 'LIME', 'GREEN', 'CYAN', 'BLUE', 'PURPLE'] as const),
  ...(['PINK', 'ROSY', 'BLACK', 'GREY', 'SILVER', 'WHITE', 'BROWN'] as const),
]);
