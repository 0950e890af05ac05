import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible } from './access.ts';
import { captcha, expectSynced, fill, keepRecoveryCode, PASSWORD, register } from './account-support.ts';
import { button, downloaded, expect, expectPosition, link, openPuzzle, stored, test } from './support.ts';

const OLD_BACKUP = JSON.parse(readFileSync('test/released/backup-0.1.0.json', 'utf8'));

const importFile = (page: Page, backup: object) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(backup)) });

const traces = (page: Page) =>
  page.evaluate(async () => JSON.stringify([await indexedDB.databases(), localStorage, sessionStorage]));

test("Alice's old backup becomes a player of its own on Bob's device, and each tab keeps its player", async ({
  page,
  context,
}) => {
  await openPuzzle(page, 'slide', '1 2 3/4 5 6/0 7 8');
  await expectPosition(page, '1 2 3/4 5 6/0 7 8');
  await page.keyboard.press('ArrowLeft');
  const other = await context.newPage();
  await other.goto('/settings');
  await button(other, 'Rename').click();
  await other.getByLabel('Name', { exact: true }).fill('Bob');
  await other.keyboard.press('Enter');
  await expect(other.getByText('Bob', { exact: true })).toBeVisible();

  await importFile(other, { ...OLD_BACKUP, profiles: [{ ...OLD_BACKUP.profiles[0], name: 'Alice' }] });
  await expect(other.getByRole('radio', { name: 'Add as Alice' })).toBeChecked();
  await expect(other.getByRole('radio', { name: 'Merge into Bob' })).toBeVisible();
  await expectAccessible(other);
  await button(other.getByRole('dialog'), 'Import').click();
  await expect(other.getByRole('status')).toHaveText('Imported 4 plays for Alice. Switch to that player to find them.');
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'light');
  await button(other, 'Switch').click();
  await expect(link(other, 'Alice')).toBeVisible();
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');

  await page.reload();
  await expectPosition(page, '1 2 3/4 5 6/7 0 8');
  await page.goto('/settings');
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(link(other, 'Bob')).toBeVisible();
});

test('a draft and a setting that the disk has not taken survive the page', async ({ page }) => {
  await page.goto('/klotski/edit');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'UnknownError');
    };
  });
  await page.getByRole('button', { name: 'column 2, row 1' }).click();
  await expect(page.getByRole('alert')).toContainText('Not saved');
  await page.evaluate(() => {
    history.pushState(null, '', '/settings');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await page.getByRole('radio', { name: 'Dark' }).click();
  await page.goto('/klotski/edit');
  await expect(page.locator('output')).toHaveText('Par 1');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await stored(page, 'documents')).toHaveLength(2);
});

test('"Keep this code" stays through a sync, Escape and a reload, on a device whose session had ended', async ({
  page,
  context,
}) => {
  const { name, code } = await register(page);
  await context.clearCookies();
  await page.reload();
  await page.getByRole('radio', { name: 'Register' }).click();
  await expect(button(page, 'Create account')).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Bring my games' })).toHaveCount(0);
  await page.getByRole('radio', { name: 'Sign in' }).click();
  await button(page, 'Forgot your password?').click();
  await fill(page, { Name: name, 'Recovery code': code, 'New password': PASSWORD, 'Confirm password': PASSWORD });
  await captcha(page).check();
  await button(page, 'Set the password').click();
  const shown = page.getByRole('dialog', { name: 'Keep this code' }).getByLabel('Recovery code');
  const given = await shown.inputValue();

  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectSynced(page);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
  await expect(shown).toBeVisible();
  await page.reload();
  expect(await keepRecoveryCode(page)).toBe(given);
  expect(await traces(page)).not.toContain(given);
});

test('signing out from a server that hangs asks about a photo, saves a copy, and leaves nothing', async ({
  page,
  context,
}) => {
  const { name } = await register(page);
  const [profile] = JSON.parse(await downloaded(page, 'Export my data')).profiles;
  const files = [{ key: 'slide/own/1', type: 'image/jpeg', base64: 'BwcH' }];
  await page.goto('/settings');
  await importFile(page, { ...OLD_BACKUP, profiles: [{ ...profile, files }] });
  await expect(page.getByRole('status')).toHaveText(`Imported 0 plays for ${name}.`);
  await page.goto('/account');
  expect(JSON.parse(await downloaded(page, 'Export my data')).profiles[0].files).toEqual(files);

  const playing = await context.newPage();
  await openPuzzle(playing, 'slide', '1 2 3/4 5 6/0 7 8');
  await expectPosition(playing, '1 2 3/4 5 6/0 7 8');
  await playing.keyboard.press('ArrowLeft');
  await context.route(/\/api\/v1\/(sync|session)/, () => {});
  await button(page, 'Sign out').click();
  await expect(page.getByRole('dialog')).toContainText('1 photo is only here');
  await expectAccessible(page);
  expect(await downloaded(page, 'Save a copy')).toContain('BwcH');
  await button(page, 'Remove and sign out').click();
  await expect(button(page, 'Sign in')).toBeVisible();
  await expect(link(playing, 'Sign in')).toBeVisible();
  expect(await traces(page)).not.toMatch(new RegExp(`${profile.id}|${name}`));
});
