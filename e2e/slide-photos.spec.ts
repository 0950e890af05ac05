import type { Page } from '@playwright/test';
import { expectAccessibleAndWhole } from './access.ts';
import { caption, handOver, shownNumbers } from './slide-support.ts';
import { button, centreOf, chooseFromMore, expect, expectPosition, position, stored, test } from './support.ts';

const SECRET = 'Taken at home';

/** A JPEG of coloured squares, given row by row as `r`, `g`, `b` and `w`. */
async function paint(page: Page, rows: readonly string[]): Promise<Buffer> {
  const url = await page.evaluate((rows) => {
    const canvas = Object.assign(document.createElement('canvas'), {
      width: 60 * rows[0].length,
      height: 60 * rows.length,
    });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    for (const [y, row] of rows.entries()) {
      for (const [x, colour] of [...row].entries()) {
        context.fillStyle = { r: '#f00', g: '#0f0', b: '#00f' }[colour] ?? '#fff';
        context.fillRect(60 * x, 60 * y, 60, 60);
      }
    }
    return canvas.toDataURL('image/jpeg');
  }, rows);
  return Buffer.from(url.split(',')[1], 'base64');
}

/** Adds an EXIF block: a big-endian TIFF header, one orientation tag, and some private words. */
function withExif(jpeg: Buffer, orientation: number): Buffer {
  const tiff = Buffer.from(
    `4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`.replaceAll(' ', ''),
    'hex',
  );
  const block = Buffer.concat([Buffer.from('Exif\0\0'), tiff, Buffer.from(SECRET)]);
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, block.length + 2]), block, jpeg.subarray(2)]);
}

/** The colours of the quarters of the picture on the board, in reading order. */
async function quarters(page: Page): Promise<string> {
  await expect(page.locator('.s-whole')).toHaveCSS('background-image', /blob:/);
  return page.locator('.s-whole').evaluate(async (whole) => {
    const image = new Image();
    image.src = getComputedStyle(whole).backgroundImage.split('"')[1];
    await image.decode();
    const context = new OffscreenCanvas(2, 2).getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.drawImage(image, 0, 0, 2, 2);
    const { data } = context.getImageData(0, 0, 2, 2);
    const lit = (at: number) => [...'rgb'].filter((_, channel) => data[at + channel] > 127).join('');
    return [0, 4, 8, 12].map((at) => lit(at).replace('rgb', 'w')).join('');
  });
}

async function pick(page: Page, buffer: Buffer) {
  await button(page, 'Gallery').click();
  await page.locator('[type=file]').setInputFiles({ name: 'photo.jpg', mimeType: 'image/jpeg', buffer });
}

async function acceptCrop(page: Page) {
  const whole = page.locator('.s-whole');
  const before = await whole.evaluate((node) => getComputedStyle(node).backgroundImage);
  await button(page, 'Play').click();
  await expect(whole).not.toHaveCSS('background-image', before);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(caption(page)).toHaveText('Your photo');
}

test.beforeEach(async ({ page }) => {
  await page.goto('/slide');
  await expect(caption(page)).toBeVisible();
});

test('every EXIF orientation gives the same upright picture, stored without metadata and sent nowhere', async ({
  page,
}) => {
  const uploads: string[] = [];
  page.on('request', (request) => request.method() !== 'GET' && uploads.push(request.url()));
  // How a camera stores "rrgg" over "bbww" in each orientation, from the EXIF standard's table.
  const asStored = [
    'rrgg/bbww',
    'ggrr/wwbb',
    'wwbb/ggrr',
    'bbww/rrgg',
    'rb/rb/gw/gw',
    'gw/gw/rb/rb',
    'wg/wg/br/br',
    'br/br/wg/wg',
  ];
  for (const [index, rows] of asStored.entries()) {
    await pick(page, withExif(await paint(page, rows.split('/')), index + 1));
    await acceptCrop(page);
    expect(await quarters(page), `orientation ${index + 1}`).toBe('rgbw');
  }
  const kept = await page.evaluate(async () => {
    const opening = indexedDB.open('fewmoves-main');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const reading = opening.result.transaction('files').objectStore('files').getAll();
    await new Promise((resolve) => reading.addEventListener('success', resolve));
    return reading.result.map(({ bytes }) => new TextDecoder('latin1').decode(bytes));
  });
  expect(kept).toHaveLength(8);
  expect(String(kept)).toContain('JFIF');
  expect(String(kept)).not.toMatch(new RegExp(`Exif|${SECRET}`));
  expect(uploads).toEqual([]);
});

test('a dropped photo is cropped by dragging, and a pasted one by zoom and keys', async ({ page }) => {
  const photo = { type: 'image/jpeg', bytes: [...(await paint(page, ['rggb', 'wrrg']))] };
  const viewfinder = button(page, /^Move the photo/);
  await handOver(page, 'drop', photo);
  await expect(viewfinder).toBeVisible();
  await expectAccessibleAndWhole(page);
  const { x, y } = await centreOf(viewfinder);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 400, y, { steps: 3 });
  await page.mouse.up();
  await acceptCrop(page);
  expect(await quarters(page)).toBe('rgwr');

  await handOver(page, 'paste', photo);
  await page.getByLabel('Zoom').fill('2');
  for (let press = 0; press < 10; press++) await viewfinder.press('ArrowUp');
  await acceptCrop(page);
  expect(await quarters(page)).toBe('rrrr');

  await handOver(page, 'drop', { type: 'image/png', bytes: [1, 2, 3] });
  await expect(page.getByRole('dialog')).toContainText('cannot read that file as a picture');
});

test('a flat photo gets numbers and survives a reload; once deleted, its save opens with numbers', async ({ page }) => {
  await pick(page, await paint(page, ['b']));
  await acceptCrop(page);
  await expect(shownNumbers(page)).toHaveCount(8);
  const dealt = await position(page);
  await chooseFromMore(page, 'Save and load');
  await button(page, 'Save this game').click();
  await expect(button(page, 'Load')).toBeVisible();
  await page.reload();
  expect(await quarters(page)).toBe('bbbb');
  await chooseFromMore(page, 'Share');
  expect([...new URL(await page.getByLabel('Link').inputValue()).searchParams.keys()]).toEqual(['puzzle']);
  await button(page, 'Close').click();

  await button(page, 'Gallery').click();
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog', { name: 'Delete this photo?' }), 'Delete').click();
  await expect.poll(() => stored(page, 'files')).toEqual([]);
  await button(page, 'Koala').click();
  await chooseFromMore(page, 'Save and load');
  await button(page, 'Load').click();
  await expectPosition(page, dealt);
  await expect(caption(page)).toContainText('The picture is not here');
  await expect(shownNumbers(page)).toHaveCount(8);
});
