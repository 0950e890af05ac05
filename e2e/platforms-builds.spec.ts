import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { buildApp, staticHost } from './static-host.ts';
import {
  board,
  button,
  chooseFromMore,
  expect,
  followHint,
  hintAndReload,
  link,
  PHONE,
  showCodes,
  test,
  winDialog,
} from './support.ts';

// One at a time: Vite refuses to build a project twice at once.
test.describe.configure({ mode: 'default' });
test.use({ ...PHONE, serviceWorkers: 'allow' });

/** Stands in for the Java side. The bridge script and the plugins' scripts on top of it are Capacitor's own. */
function mockAndroid() {
  const methods = {
    App: ['minimizeApp'],
    Haptics: ['impact', 'notification'],
    Filesystem: ['writeFile'],
    Share: ['share'],
  };
  window.Capacitor = {
    PluginHeaders: Object.entries(methods).map(([name, names]) => ({
      name,
      methods: [{ name: 'addListener' }, ...names.map((method) => ({ name: method, rtype: 'promise' }))],
    })),
  };
  window.calls = [];
  window.refusals = {};
  const answer = (result) => window.androidBridge.onmessage({ data: JSON.stringify(result) });
  window.androidBridge = {
    postMessage(message) {
      const { callbackId, pluginId, methodName, options } = JSON.parse(message);
      const name = `${pluginId}.${methodName}`;
      window.calls.push({ name, options });
      if (options?.eventName === 'backButton') {
        window.pressBack = (canGoBack) => answer({ callbackId, success: true, save: true, data: { canGoBack } });
        return;
      }
      const refusal = window.refusals[name];
      const data = { uri: `file:///cache/${options?.path}` };
      answer({ callbackId, ...(refusal ? { error: { message: refusal } } : { success: true, data }) });
    },
  };
}

const calls = (page: Page, name: string) =>
  page.evaluate((wanted) => window.calls.filter((call) => call.name === wanted).map(({ options }) => options), name);

async function pressBack(page: Page, canGoBack = true) {
  await page.waitForFunction(() => window.pressBack);
  await page.evaluate((can) => window.pressBack(can), canGoBack);
}

test('the web app carries no native code', () => {
  const scripts = readdirSync('dist/web/assets').filter((file) => file.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(10);
  expect(scripts.filter((file) => /capacitor/i.test(readFileSync(`dist/web/assets/${file}`, 'utf8')))).toEqual([]);
});

test('the phone app, over a mock of Android', async ({ page }, { outputDir }) => {
  await buildApp(outputDir, { FEWMOVES_NATIVE: '1', FEWMOVES_SITE: '' });
  const host = await staticHost(outputDir);
  const bridge = readFileSync('node_modules/@capacitor/android/capacitor/src/main/assets/native-bridge.js', 'utf8');
  await page.addInitScript(`(${mockAndroid})();\n${bridge}`);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));

  await test.step('a move and a win are felt', async () => {
    await page.goto(host.url);
    await expect(link(page, 'Settings')).toBeVisible();
    await page.evaluate(() => {
      history.pushState(null, '', '/slide?puzzle=1 2 3/4 0 6/7 5 8');
      dispatchEvent(new Event('popstate'));
    });
    await expect(board(page)).toBeVisible();
    await page.keyboard.press('ArrowUp');
    await expect.poll(() => calls(page, 'Haptics.impact')).toContainEqual({ style: 'LIGHT' });
    await followHint(page);
    await expect(winDialog(page)).toBeVisible();
    await expect.poll(() => calls(page, 'Haptics.notification')).toEqual([{ type: 'SUCCESS' }]);
  });

  await test.step('back closes a dialog, and stays on the page', async () => {
    await pressBack(page);
    await expect(winDialog(page)).toBeHidden();
    await expect(board(page)).toBeVisible();
  });

  await test.step('a puzzle is shared as a file, with no link to this device', async () => {
    await chooseFromMore(page, 'Share');
    await expect(page.getByText('This app makes no links.')).toBeVisible();
    await expect(page.getByRole('dialog').getByLabel(/^Link/)).toHaveCount(0);
    await showCodes(page);
    await button(page, 'Save as a file').tap();
    await expect
      .poll(() => calls(page, 'Share.share'))
      .toEqual([{ files: [expect.stringMatching(/^file:\/\/\/cache\/[\w-]+\.txt$/)] }]);
    expect(await calls(page, 'Filesystem.writeFile')).toMatchObject([
      { data: '1 2 3/4 0 6/7 5 8\n', encoding: 'utf8' },
    ]);
    await button(page, 'Share the picture').tap();
    await expect.poll(() => calls(page, 'Share.share')).toHaveLength(2);
    const [, { path, data, encoding }] = await calls(page, 'Filesystem.writeFile');
    expect([path.slice(-4), atob(data).slice(1, 4), encoding]).toEqual(['.png', 'PNG', undefined]);
    await pressBack(page);
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('back goes home, and then leaves the app', async () => {
    await pressBack(page);
    await expect(link(page, 'Settings')).toBeVisible();
    expect(await calls(page, 'App.minimizeApp')).toEqual([]);
    await pressBack(page);
    await expect.poll(() => calls(page, 'App.minimizeApp')).toHaveLength(1);
  });

  await test.step('a closed share sheet is no error, and a failed export is', async () => {
    const failure = page.getByText(/could not be exported/).first();
    await link(page, 'Settings').tap();
    await expect(page.getByText(/A backup carries them/)).toBeVisible();
    await page.evaluate(() => Object.assign(window.refusals, { 'Share.share': 'Share canceled' }));
    await button(page, 'Export').tap();
    await expect.poll(() => calls(page, 'Share.share')).toHaveLength(3);
    expect((await calls(page, 'Filesystem.writeFile'))[2].data).toContain('1 2 3/4 0 6/7 5 8');
    await expect(failure).toBeHidden();
    await page.evaluate(() => Object.assign(window.refusals, { 'Filesystem.writeFile': 'No space left' }));
    // A second tap so soon would count as half of a double tap.
    await button(page, 'Export').press('Enter');
    await expect(failure).toBeVisible();
  });

  await test.step('with no page behind it, back goes home', async () => {
    await pressBack(page, false);
    await expect(link(page, 'Settings')).toBeVisible();
  });

  expect(existsSync(`${outputDir}/sw.js`)).toBe(false);
  expect(requests.filter((url) => /sw\.js|\/api\/|socket\.io/.test(url))).toEqual([]);
  host.close();
});

test('under a base path the app stays inside its folder, shares links to it, and works offline', async ({ page }, {
  outputDir,
}) => {
  await buildApp(`${outputDir}/club/games`, { FEWMOVES_BASE: 'club/games' });
  const host = await staticHost(outputDir);
  const home = `${host.url}/club/games/`;
  const strays = [];
  page.on('response', (response) => (response.ok() && response.url().startsWith(home)) || strays.push(response.url()));

  await page.goto(`${home}klotski/?puzzle=aXXb/aXXb/cdde/cfge/h..i`);
  await chooseFromMore(page, 'Share');
  const shared = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(shared).toBe(`${home}klotski?level=heng-dao-li-ma`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(strays).toEqual([]);
  host.close();

  await page.goto(shared);
  await hintAndReload(page);
  await page.goto(home);
  await link(page, /^Continue: Huarong Dao/).click();
  await expect(board(page)).toBeVisible();
  expect(page.url()).toContain(home);
});
