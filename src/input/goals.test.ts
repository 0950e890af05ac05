import { expect, it } from 'vitest';
import { readPuzzles } from './read-puzzles.ts';

const [ONE, TWO, FIRST, TURNED, USUAL] = ['1 2/0 3', '1 0/3 2', '0 1/2 3', '3 1/2 0', '1 2/3 0'];

async function read(input: string, asked?: string): Promise<string[]> {
  const entries = await readPuzzles('slide', input, { asked });
  return entries.map((entry) => ('problem' in entry ? entry.problem.code : `${entry.puzzle} > ${entry.goal}`));
}

const both = (goal?: string, other = goal): string[] => [`${ONE} > ${goal}`, `${TWO} > ${other}`];

it.each([
  ['below', `${ONE}\n${TWO}\n\nGoal:\n0 1\n2 3`, both(FIRST)],
  ['above', `目标：${FIRST}\n${ONE}\n${TWO}`, both(FIRST)],
  ['below each', `Start: ${ONE}\nGoal: ${FIRST}\nStart: ${TWO}\nGoal: ${TURNED}`, both(FIRST, TURNED)],
  ['above each', `Goal: ${FIRST}\n${ONE}\nGoal: ${TURNED}\n${TWO}`, both(FIRST, TURNED)],
  ['in a column', `board,goal\n${ONE},${FIRST}\n${TWO},`, [`${ONE} > ${FIRST}`, `${TWO} > undefined`]],
  ['after a tab', `${ONE}\t${FIRST}\n${TWO}\t${TURNED}`, both(FIRST, TURNED)],
  ['in JSON', JSON.stringify({ goal: FIRST, puzzles: [ONE, { board: TWO, goal: TURNED }] }), both(FIRST, TURNED)],
  ['that is the usual one', `${ONE}\n${TWO}\nGoal: ${USUAL}`, both()],
  ['on both sides', `Goal: ${FIRST}\n${ONE}\nGoal: ${TURNED}`, ['input.goalsUnclear']],
  ['with a slip, below', `${ONE}\n\nGoal:\n0 1\n2 2`, ['input.badGoal']],
  ['with a slip, after a tab', `${ONE}\t0 1/2 2`, ['input.badGoal']],
])('reads a goal %s', async (_, input, expected) => {
  expect(await read(input)).toEqual(expected);
});

it('gives every puzzle the goal that is asked for, and refuses one that states another', async () => {
  expect(await read(`${ONE}\n${TWO}\t${FIRST}\n${ONE}\t${USUAL}`, FIRST)).toEqual([...both(FIRST), 'input.twoGoals']);
});

it('never hands a puzzle with another goal to a caller that would not heed it', async () => {
  const entries = await readPuzzles('slide', `${ONE}\t${FIRST}\n${TWO}\t${USUAL}`);
  expect(entries).toMatchObject([{ problem: { code: 'input.otherGoal' } }, { puzzle: TWO }]);
});

it("reads the rows of Korf's table, whatever figures follow a board", async () => {
  const boards = ['14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3', '13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6'];
  const [first, second] = boards.map((board) => board.replaceAll('/', ' '));
  for (const table of [
    `1 ${first} 57\n2 ${second} 55`,
    `1  ${first}  41  57  276,361,933\n2  ${second}  43  55  15,300,442`,
  ])
    expect(await read(table)).toEqual(boards.map((board) => `${board} > undefined`));
  // Twenty tiles are an oblong board, whose width is unknown.
  expect(await read(`16 ${first} 17 18 19`)).toEqual(['input.shapeUnknown']);
});
