/** Eight of Korf's hundred random boards (1985), turned so that the gap ends last, with his optima. */
export const KORF: readonly (readonly [puzzle: string, optimum: number])[] = [
  ['13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2', 57],
  ['10 5 1 0/15 9 13 14/2 8 4 7/6 12 11 3', 55],
  ['1 15 10 13/0 11 4 7/12 6 5 3/14 8 9 2', 59],
  ['10 7 12 13/3 15 14 8/0 2 5 1/9 6 4 11', 56],
  ['0 8 14 15/1 10 11 5/4 7 13 6/3 2 9 12', 56],
  ['3 12 0 6/11 14 5 8/1 10 13 4/7 15 9 2', 52],
  ['0 2 13 7/15 6 8 4/9 10 12 3/11 1 5 14', 52],
  ['9 6 15 2/11 7 3 10/14 12 0 8/13 1 5 4', 50],
];

/** Three of Korf and Felner's 5x5 boards (2002), with their optima. */
export const KORF_FELNER: typeof KORF = [
  ['12 3 9 22 1/18 24 4 14 19/21 5 15 0 10/8 13 6 2 17/7 23 16 20 11', 95],
  ['11 22 17 14 10/4 18 2 0 5/6 7 12 15 21/3 23 16 8 1/19 13 24 20 9', 96],
  ['13 7 21 2 18/22 24 3 14 10/23 12 15 5 9/8 16 6 4 20/17 11 1 0 19', 97],
];

/** One of the 17 boards that need 80 moves, the most of any 4x4. */
export const HARDEST = '0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1';
