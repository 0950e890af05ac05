// What must be told apart is told apart in the pixels, as Chromium renders them for each kind of colour blindness.
import type { Locator, Page } from '@playwright/test';
import { fumen } from './blocks-support.ts';
import { expect, openPuzzle, test } from './support.ts';

const VISIONS = ['achromatopsia', 'protanopia', 'deuteranopia', 'tritanopia'] as const;

/** Rows of lightness, from 0 to 255. */
type Picture = number[][];

async function asSeen(page: Page, target: Locator, rows = Number.POSITIVE_INFINITY) {
  const devtools = await page.context().newCDPSession(page);
  const box = await target.boundingBox();
  const height = Math.min(rows, box.height);
  const pictures = new Map<string, Picture>();
  for (const type of VISIONS) {
    await devtools.send('Emulation.setEmulatedVisionDeficiency', { type });
    const png = await page.screenshot({ clip: { ...box, y: box.y + box.height - height, height } });
    pictures.set(type, JSON.parse(await page.evaluate(decode, png.toString('base64'))));
  }
  await devtools.detach();
  return pictures;
}

async function decode(png: string) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const light = (at: number) => Math.round(0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2]);
  const row = (y: number) => Array.from({ length: width }, (_, x) => light(4 * (y * width + x)));
  return JSON.stringify(Array.from({ length: height }, (_, y) => row(y)));
}

/** Where a picture has an edge. A change of colour or of lightness alone leaves these where they were. */
function edgesOf(picture: Picture): boolean[] {
  return picture
    .slice(1)
    .flatMap((row, y) =>
      row.slice(1).map((light, x) => Math.max(Math.abs(light - row[x]), Math.abs(light - picture[y][x + 1])) >= 16),
    );
}

/** The share of the pixels that are an edge in only one of two pictures. */
function patternDifference(one: Picture, other: Picture): number {
  const [first, second] = [edgesOf(one), edgesOf(other)];
  return first.filter((isEdge, at) => isEdge !== second[at]).length / first.length;
}

test('the seven pieces and garbage differ by pattern, unless the marks are turned off', async ({ page }) => {
  const KINDS = 'IOTSZJLX';
  async function closestPairs() {
    await openPuzzle(page, 'blocks', fumen(`${KINDS}__`, '#Q=[](I)O'));
    const well = page.locator('.b-over-well').first();
    const cell = (await well.boundingBox()).width / 10;
    const rim = Math.round(cell / 5);
    return [...(await asSeen(page, well, cell)).values()].map((picture) => {
      const faces = [...KINDS].map((_, column) =>
        picture.slice(rim, -rim).map((row) => row.slice(column * cell + rim, (column + 1) * cell - rim)),
      );
      return Math.min(
        ...faces.flatMap((face, at) => faces.slice(0, at).map((other) => patternDifference(face, other))),
      );
    });
  }
  const marked = await closestPairs();
  await page.goto('/blocks?view=settings');
  await page.getByRole('switch', { name: 'A pattern on each piece' }).uncheck();
  const plain = await closestPairs();
  expect(Math.min(...marked)).toBeGreaterThan(0.1);
  expect(Math.max(...plain)).toBeLessThan(0.1);
});

test('an error is marked by a sign, and not by its colour alone', async ({ page }) => {
  await page.goto('/blocks/edit');
  await page.getByLabel('Queue').fill('x');
  const line = page.getByRole('alert');
  await line.evaluate(({ style }) => style.setProperty('-webkit-text-fill-color', 'transparent'));
  for (const [vision, withoutWords] of await asSeen(page, line)) {
    expect(edgesOf(withoutWords).filter(Boolean).length, vision).toBeGreaterThan(30);
  }
});
