import { expect, test } from 'vitest';
import { Random } from '../../../../core/random.ts';
import { NOWHERE } from '../../engine/board.ts';
import { Engine } from '../../engine/engine.ts';
import { DIRECTIONS } from '../../engine/lexicon.ts';
import { start } from '../../testing/helpers.ts';
import { WALL } from './chart.ts';
import { Detours } from './detours.ts';
import { Reach } from './reach.ts';

test('a way round a cell is found exactly where a flood finds one', () => {
  const random = Random.fromSeed('detours');
  const { board } = new Engine(start(Array(5).fill('. . . . . .').join('/')));
  const [detours, all, round] = [new Detours(board), new Reach(board), new Reach(board)];
  for (let count = 0; count < 60; count++) {
    const chart = Uint8Array.from(board.stacks, (_, cell) => (cell > 0 && random.below(4) === 0 ? WALL : 0));
    detours.survey(chart, 0);
    all.flood(chart, WALL, [0]);
    for (const cell of all.cells.subarray(0, all.size)) {
      const sides = DIRECTIONS.map((way) => board.neighbour(cell, way)).filter((side) => side !== NOWHERE);
      for (const from of sides.filter((side) => all.has(side))) {
        round.flood(chart.with(cell, WALL), WALL, [from]);
        expect(sides.map((to) => detours.leadsRound(cell, from, to))).toEqual(sides.map((to) => round.has(to)));
      }
    }
  }
});
