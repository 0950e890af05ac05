import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { checkSolution } from '../src/core/check.ts';
import { rate } from '../src/core/difficulty.ts';
import { answerExercise, dealExercise } from '../src/core/exercise.ts';
import { startPuzzle } from '../src/core/game.ts';
import { label, svgFile } from '../src/core/svg.ts';
import { findGame } from '../src/games/index.ts';

const textsOf = (markup) => Array.from(markup.matchAll(/>([^<]+)<\/text>/g), ([, text]) => text);

async function onPaper(game, puzzle) {
  const [rules, paper] = await Promise.all([findGame(game).rules(), findGame(game).paper()]);
  const start = startPuzzle(rules, puzzle);
  return {
    draw: (language) => paper.draw(start, language),
    spell: (moves, language = 'en') => paper.spell(start, rules.parseMoves(moves), language),
  };
}

describe('a drawing', () => {
  it("keeps a user's text as text, in a file that another program reads", async () => {
    const text = '</text><script>alert("&")</script>\u0000\ud800';
    const file = svgFile({ width: 50, height: 10, markup: label(text, { x: 25, y: 5, size: 4, room: 50 }) }, text);
    expect(new Set(file.match(/(?<=<)\w+/g))).toEqual(new Set(['svg', 'title', 'rect', 'text']));
    expect((await sharp(Buffer.from(file)).metadata()).format).toBe('svg');
  });

  it.each([
    ['klotski', 'aab.#/a.bXX/cccXd/.e..d@0,0'],
    ['slide', '1 2 3/4 0 5'],
    ['words', 'CAT IS YOU #/cat:u robot rock+STOP floor+box+key'],
  ])('of %s is grey, and mostly white paper', async (game, puzzle) => {
    const file = Buffer.from(svgFile((await onPaper(game, puzzle)).draw('zh'), game, 0.1));
    const [red, green, blue] = (await sharp(file).stats()).channels.map(({ mean }) => mean);
    expect([green, blue]).toEqual([red, red]);
    expect(red).toBeGreaterThan(200);
    expect(red).toBeLessThan(250);
  });

  it('of Huarong Dao letters the pieces as its answer does', async () => {
    const { draw, spell } = await onPaper('klotski', 'aXXb/aXXb/cdde/cfge/h..i');
    expect(textsOf(draw('zh').markup)).toEqual(expect.arrayContaining([...'aXbcdefghi', '曹操', '关羽']));
    expect(spell('gDL fR')).toEqual(['g↓←', 'f→']);
  });

  it('of a slide board has an answer that names each tile', async () => {
    expect((await onPaper('slide', '1 2 3/0 4 5')).spell('L2')).toEqual(['4←', '5←']);
  });

  it('of Word Is Law spells words, and draws or names objects', async () => {
    const { draw, spell } = await onPaper('words', 'CAT IS YOU ZORB/cat zorb . .');
    expect(textsOf(draw('en').markup)).toEqual(['CAT', 'IS', 'YOU', 'ZORB', 'zorb', 'cat']);
    expect(textsOf(draw('zh').markup)).toEqual(['猫', '是', '你', 'ZORB', 'zorb', '猫']);
    expect(spell('R2W', 'zh')).toEqual(['→', '→', '等']);
  });

  it('of Word Is Law has letter tiles, and explains its marks', async () => {
    const { draw } = await onPaper('words', 'rules: 2/@A @BA panda:u # . . . . . .');
    expect(textsOf(draw('zh').markup)).toEqual(['A', 'BA', '熊猫', '不能走', '朝向（没标的朝右）']);
  });
});

describe('an exercise', () => {
  it.each([
    ['klotski', [1, 2, 3, 4, 5]],
    ['slide', [1, 2]],
    ['words', [1]],
  ])('of %s has the stars that were asked for, and an answer that wins', async (id, asked) => {
    const game = findGame(id);
    const [rules, scale] = await Promise.all([game.rules(), (await game.paper()).scale()]);
    for (const stars of asked) {
      const { puzzle, moves, status } = await dealExercise(game, { stars, seed: 'a', taken: [] });
      const solution = rules.formatMoves(moves);
      expect([status, checkSolution(rules, puzzle, solution, rules.metrics[0]).status]).toEqual(['optimal', 'solved']);
      expect(rate(scale, scale.measure({ puzzle, solution })).stars).toBe(stars);
    }
  });

  it('is not repeated, even among the few easiest boards', async () => {
    const taken = [];
    for (let index = 0; index < 200; index++)
      taken.push((await dealExercise(findGame('slide'), { stars: 1, seed: `${index}`, taken })).puzzle);
    expect(new Set(taken).size).toBe(200);
  });

  it.each([
    ['solution: LRLL/CAT IS YOU/flag . cat/FLAG IS WIN', 'found', 'LRLL'],
    ['solution: RR/CAT IS YOU/flag . cat/FLAG IS WIN', 'optimal', 'LL'],
    ['CAT IS YOU/flag # cat/FLAG IS WIN', 'unsolvable', ''],
  ])('answers %s as %s, and keeps no solution in its text', async (text, status, moves) => {
    const exercise = await answerExercise(findGame('words'), text);
    expect([exercise.status, exercise.moves.join('')]).toEqual([status, moves]);
    expect(exercise.puzzle).toMatch(/^CAT/);
  });
});
