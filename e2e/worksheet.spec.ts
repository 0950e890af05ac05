import { pagesOnScreen, printed } from './paper-support.ts';
import { board, button, centreOf, chooseFromMore, expect, link, test, winDialog } from './support.ts';

const SIZES = { A4: [210, 297], Letter: [216, 279] };
const KEYS = { '↑': 'ArrowUp', '↓': 'ArrowDown', '←': 'ArrowLeft', '→': 'ArrowRight', 等: 'Period' };

/** Each answer on a page, as a parent reads it: its par, and for each move a piece and some arrows. */
function answersIn(text) {
  const [, ...parts] = text.split(/(?:Par|Target|最少) ?(\d+)/);
  return Array.from({ length: parts.length / 2 }, (_, index) => ({
    par: Number(parts[2 * index]),
    moves: Array.from(parts[2 * index + 1].matchAll(/([a-zX]|\d*) ?([↑↓←→]+|等)/g), ([, piece, arrows]) => ({
      piece,
      arrows,
    })),
  }));
}

async function pressArrows(page, arrows) {
  for (const arrow of arrows) await page.keyboard.press(KEYS[arrow]);
}

const PLAYERS = {
  async klotski(page, { piece, arrows }) {
    await page.locator(`[data-piece="${piece}"]`).focus();
    await pressArrows(page, arrows);
  },
  async numbers(page, { piece }) {
    const { x, y } = await centreOf(page.locator(`[data-position] [data-tile="${piece}"]`));
    await page.mouse.click(x, y);
  },
  words: (page, { arrows }) => pressArrows(page, arrows),
};

/** Scans each code on another device, and plays its printed answer there. */
async function winAll(phone, game, sheets) {
  const links = sheets.flatMap((sheet) => sheet.links);
  const answers = sheets.filter(({ text }) => /Answers|答案/.test(text)).flatMap(({ text }) => answersIn(text));
  expect(answers).toHaveLength(links.length);
  expect(new Set(links).size).toBe(links.length);
  for (const [index, { par, moves }] of answers.entries()) {
    await phone.goto(links[index]);
    await expect(board(phone)).toBeVisible();
    for (const move of moves) await PLAYERS[game](phone, move);
    await expect(phone.locator('.status')).toContainText(new RegExp(`Solved! ${par} `));
  }
}

const WORKSHEETS = [
  { game: 'klotski', locale: 'en-GB', query: 'each=12&cutout', codes: [12, 0, 0] },
  { game: 'numbers', locale: 'zh-CN', query: 'each=1&sheets=2', codes: [1, 1, 0] },
  { game: 'words', locale: 'zh-CN', query: 'each=3', codes: [3, 0] },
];

for (const { game, locale, query, codes } of WORKSHEETS) {
  test(`${game} prints on A4 and Letter, and each QR code opens a puzzle that its answer wins`, async ({
    newDevice,
  }) => {
    const page = await newDevice({ locale });
    await page.goto(`/worksheet?game=${game}&${query}`);
    const prints = [];
    for (const [paper, size] of Object.entries(SIZES)) {
      await page.getByRole('radio', { name: paper }).check();
      const sheets = await printed(page);
      expect(sheets.map((sheet) => [sheet.size, sheet.links.length])).toEqual(codes.map((count) => [size, count]));
      expect(sheets[0].text).toMatch(/Name\s*Date|姓名\s*日期/);
      expect(sheets[0].text).not.toMatch(/[↑←→]/);
      prints.push(sheets);
    }
    const [onA4, onLetter] = prints.map((sheets) =>
      sheets.map(({ links, text }) => [links, answersIn(text).map(({ moves }) => moves)]),
    );
    expect(onLetter).toEqual(onA4);
    await winAll(await newDevice(), game, prints[0]);
  });
}

test('a worksheet made from a level list is the same at its address on another device', async ({ page, newDevice }) => {
  const sources = (shown) => pagesOnScreen(shown).evaluateAll((images) => images.map(({ src }) => src));
  await page.goto('/klotski');
  await link(page, 'Print').click();
  await expect(page.getByText('a phone cannot open the QR code')).toBeVisible();
  await page.getByLabel('Game').press('ArrowDown');
  await expect(page).toHaveURL(/game=numbers/);
  await expect(page.getByLabel('Game')).toBeFocused();
  await page.getByRole('radio', { name: '2★' }).check();
  await page.getByLabel('Puzzles a page').selectOption('2');
  await button(page, 'Other puzzles').click();
  await page.getByLabel('Different sheets').selectOption('2');
  await page.getByLabel('Title').fill('Class <3B> & "friends"');
  await expect(page).toHaveURL(/title=/);
  expect((await printed(page)).map(({ text }) => text.includes('Class <3B> & "friends"'))).toEqual([true, true, true]);

  await page.evaluate(() => Object.assign(window, { print: () => Object.assign(window, { hasPrinted: true }) }));
  await button(page, 'Print').click();
  await page.waitForFunction(() => window.hasPrinted);

  const other = await newDevice();
  await other.goto(await page.getByLabel('Link').inputValue());
  await expect(pagesOnScreen(other)).toHaveCount(3);
  expect(await sources(other)).toEqual(await sources(page));
  await page.goBack();
  await expect(page).toHaveURL('/klotski');

  await other.goto('/worksheet?sheets=41');
  await expect(other.getByRole('alert')).toContainText('from 1 to 40');
});

test("an editor's level is printed with its author's solution, which its QR code leaves out", async ({ page }) => {
  await page.goto(
    `/words?puzzle=${encodeURIComponent('title: A stroll/solution: LRLL/CAT IS YOU/flag . cat/FLAG IS WIN')}`,
  );
  await chooseFromMore(page, 'Open in the editor');
  await expect(page).toHaveURL(/edit/);
  await expect(button(page, 'Share')).toBeEnabled();
  await chooseFromMore(page, 'Worksheet');
  const sheets = await printed(page);
  expect(sheets[0].text).toContain('A stroll');
  await winAll(page, 'words', sheets);
  await expect(winDialog(page)).toBeVisible();
  expect(decodeURIComponent(sheets[0].links[0])).toMatch(/puzzle=title: A stroll\/CAT/);
});
