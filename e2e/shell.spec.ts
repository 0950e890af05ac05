import { gzipSync } from 'node:zlib';
import { levels } from '../src/games/klotski/levels.ts';
import { seedPlays, wonLevel } from './family-support.ts';
import { button, chooseFromMore, expect, expectPosition, link, openPuzzle, test } from './support.ts';

/** Every script that the home page fetches, up to the last: the one that installs the service worker. */
async function weighHome(page) {
  const scripts = [];
  // A page that has a route uses no cache.
  await page.route('**/none', (route) => route.abort());
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response));
  await Promise.all([page.waitForResponse(/workbox-window/), page.goto('/')]);
  await expect(page.getByRole('list', { name: 'Games' }).getByRole('heading')).toHaveCount(5);
  await expect(link(page, /^(Learn: Huarong Dao|Next lesson: .*)$/)).toBeVisible();
  const bodies = await Promise.all(scripts.splice(0).map((response) => response.body()));
  page.removeAllListeners('response');
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}

test("the home page takes under 45 kB of gzipped script, and no game's for a returning player", async ({ page }) => {
  const newcomer = await weighHome(page);
  expect(newcomer).toBeGreaterThan(10_000);
  expect(newcomer).toBeLessThan(45_000);
  await seedPlays(page, [wonLevel('klotski', levels[0]), wonLevel('klotski', levels[1], { outcome: 'playing' })]);
  expect(await weighHome(page)).toBeLessThan(58_000);
});

test('settings start at their defaults, apply at once and persist', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/settings');
  const html = page.locator('html');
  const choice = (group, name) =>
    page.getByRole('radiogroup', { name: group }).getByRole('radio', { name, exact: true });
  await expect(choice('Theme', 'Light')).toBeChecked();
  await expect(choice('Language', 'System')).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Vibration' })).toBeChecked();

  await choice('Theme', 'System').check();
  await expect(html).toHaveAttribute('data-theme', 'dark');
  await choice('Text size', 'Larger').check();
  await expect(html).toHaveCSS('font-size', '20px');
  await page.getByRole('switch', { name: 'Sound' }).uncheck();
  await choice('Language', '中文').check();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('设置');

  await page.reload();
  await expect(html).toHaveAttribute('lang', 'zh-Hans');
  await expect(html).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByRole('switch', { name: '音效' })).not.toBeChecked();
});

test.describe('with Chinese as the language of the system', () => {
  test.use({ locale: 'zh-CN' });

  test('an error says in Chinese what is wrong, and leads home', async ({ page }) => {
    await page.goto('/klotski?puzzle=ab');
    await expect(page.getByRole('alert')).toContainText(/[一-鿿]{4}/);
    await page.goto('/nowhere');
    await expect(page.getByRole('alert')).toContainText('这个地址没有对应的页面。');
    await link(page, '首页').click();
    await expect(page.getByRole('heading', { name: '华容道', exact: true })).toBeVisible();
  });
});

test('keys bound in one puzzle steer and undo in the others, and show in help', async ({ page }) => {
  await openPuzzle(page, 'klotski', 'aXXb/aXXb/cdde/cfge/h..i');
  await chooseFromMore(page, 'Keys');
  await button(page, 'Right: D').click();
  await page.keyboard.press('l');
  await button(page, 'Undo: None').first().click();
  await page.keyboard.press('u');

  await openPuzzle(page, 'words', 'CAT IS YOU/cat . .');
  await expectPosition(page, 'CAT IS YOU/cat . .');
  for (const key of 'dllu') await page.keyboard.press(key);
  await expectPosition(page, 'CAT IS YOU/. cat .');
  await chooseFromMore(page, 'Help');
  await expect(page.locator('kbd', { hasText: 'WASL' })).toBeVisible();
});
