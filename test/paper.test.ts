import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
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
    const { draw, spell } = await onPaper('words', 'CAT IS YOU ROBOT/cat robot . .');
    expect(textsOf(draw('en').markup)).toEqual(['CAT', 'IS', 'YOU', 'ROBOT', 'robot', 'cat']);
    expect(textsOf(draw('zh').markup)).toEqual(['猫', '是', '你', 'ROBOT', 'robot', '猫']);
    expect(spell('R2W', 'zh')).toEqual(['→', '→', '等']);
  });
});
