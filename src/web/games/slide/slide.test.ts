import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Random } from '../../../core/random.ts';
import { formatGesture, parseBoard } from '../../../games/slide/notation.ts';
import { slide } from '../../../games/slide/rules.ts';
import { scramble } from '../../../games/slide/scramble.ts';
import { draw } from './deck.ts';
import { lookAlikes, TILE_PIXELS } from './look-alikes.ts';
import { panned, regionOf } from './photos/crop.ts';
import { findPicture, picturesOf, providePictures, themes } from './pictures.ts';
import { pushFrom, swipeFrom } from './pushes.ts';
import { nearestPicture } from './saves/legacy.ts';

const side = fc.integer({ min: 2, max: 10 });

describe('pushes', () => {
  it('leave the gap at any cell in its row or column, and at no other', () => {
    fc.assert(
      fc.property(side, side, fc.nat(), fc.string(), (width, height, pick, seed) => {
        const board = scramble(width, height, seed);
        const [cell, gap] = [pick % (width * height), board.tiles.indexOf(0)];
        const isInLine = cell % width === gap % width || Math.floor(cell / width) === Math.floor(gap / width);
        const push = pushFrom(board, cell);
        expect(push && slide.apply(board, formatGesture(push)).state.tiles.indexOf(0)).toBe(
          isInLine && cell !== gap ? cell : undefined,
        );
      }),
    );
  });

  it('carry the swiped tile only when the swipe is towards the gap', () => {
    const board = parseBoard('1 2 0/3 4 5');
    const swipes = [swipeFrom(board, 0, 'R'), swipeFrom(board, 0, 'U'), swipeFrom(board, 3, 'R')];
    expect(swipes.map(formatGesture)).toEqual(['R2', 'U', 'R']);
  });
});

describe('a deck', () => {
  it('deals each picture once a round, and never one twice running', () => {
    fc.assert(
      fc.property(side, fc.string(), (count, seed) => {
        const all = Array.from({ length: count }, (_, at) => `picture${at}`);
        const random = Random.fromSeed(seed);
        let last = { seen: [] };
        const dealt = Array.from({ length: 3 * count }, () => {
          last = draw(all, last.seen, random);
          return last.drawn;
        });
        for (const round of [0, 1, 2]) expect(dealt.slice(round * count, (round + 1) * count).sort()).toEqual(all);
        expect(dealt.filter((id, at) => id === dealt[at - 1])).toEqual([]);
      }),
    );
  });
});

describe('look-alike tiles', () => {
  /** A 3x2 picture whose tiles are painted by `shades`, each from a pixel's place in it to a grey. */
  function alikeIn(...shades) {
    const across = 3 * TILE_PIXELS;
    const pixels = Array.from({ length: across * 2 * TILE_PIXELS }, (_, at) => {
      const [x, y] = [at % across, Math.floor(at / across)];
      const grey = shades[Math.floor(x / TILE_PIXELS) + 3 * Math.floor(y / TILE_PIXELS)](
        x % TILE_PIXELS,
        y % TILE_PIXELS,
      );
      return [grey, grey, grey, 255];
    });
    return [...lookAlikes({ width: 3, height: 2 }, pixels.flat())];
  }
  const flat = (grey) => () => grey;
  const chequered = (grey) => (x, y) => grey + ((x + y) % 2 ? 40 : -40);
  const leftHalf = (x) => (x < TILE_PIXELS / 2 ? 255 : 0);
  const topHalf = (_, y) => leftHalf(y);

  it('are all of a flat picture', () => {
    expect(alikeIn(...Array(6).fill(flat(90)))).toEqual([1, 2, 3, 4, 5]);
  });

  it('are told apart by shape as well as by colour, and the missing tile is no twin', () => {
    expect(alikeIn(leftHalf, topHalf, flat(0), leftHalf, flat(255), topHalf)).toEqual([1, 4]);
  });

  it('need to differ more when they are blank', () => {
    expect(alikeIn(flat(0), flat(20), chequered(150), chequered(170), flat(255), flat(0))).toEqual([1, 2]);
  });
});

describe('a crop', () => {
  it('stays a square inside the photo however it is moved', () => {
    const [length, shift] = [fc.integer({ min: 1, max: 8000 }), fc.double({ min: -9, max: 9, noNaN: true })];
    fc.assert(
      fc.property(length, length, fc.integer({ min: 1, max: 4 }), shift, shift, (width, height, zoom, across, down) => {
        const photo = { width, height };
        const region = regionOf(photo, panned(photo, { x: 0, y: 0, zoom }, across, down));
        expect([region.width, region.height]).toEqual(Array(2).fill(Math.min(width, height) / zoom));
        expect(Math.min(region.left, region.top)).toBeGreaterThanOrEqual(0);
        expect(Math.max(region.left + region.width - width, region.top + region.height - height)).toBeLessThan(1e-6);
      }),
    );
  });
});

describe('pictures', () => {
  it('fill six themes, four or more in each, all credited in both languages', () => {
    expect(themes()).toEqual(expect.arrayContaining(['animals', 'portraits', 'sport', 'people', 'monsters', 'art']));
    for (const theme of themes()) {
      expect(picturesOf(theme).length).toBeGreaterThanOrEqual(4);
      for (const { title, author, licence, source } of picturesOf(theme)) {
        expect([title.en, title.zh, author, licence, source].filter(Boolean)).toHaveLength(5);
      }
    }
  });

  it('can be added and withdrawn at run time', () => {
    providePictures('test', [{ id: 'club/logo', url: '/logo.png', title: { en: 'Logo', zh: '会徽' } }]);
    expect([themes().at(-1), findPicture('club/logo')?.url]).toEqual(['club', '/logo.png']);
    providePictures('test', []);
    expect(findPicture('club/logo')).toBeUndefined();
  });

  it.each([
    ['image/animal/animal', 'animals'],
    ['image\\girl\\girl', 'portraits'],
    ['image/sport/sport', 'sport'],
    ['image/person/person', 'people'],
    ['image/Pokemon/pokemon', 'monsters'],
    [undefined, 'animals'],
  ])('stand in for the JigsawPuzzles folder %s with %s', (imagePath, theme) => {
    for (const imageNum of [0, 1, 13, undefined]) {
      expect(nearestPicture({ steps: 0, imagePath, imageNum })).toMatch(new RegExp(`^${theme}/`));
    }
  });
});
