import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './access.ts';
import {
  captcha,
  expectSynced,
  field,
  fill,
  keepRecoveryCode,
  newName,
  PASSWORD,
  register,
  signIn,
  signOut,
  submitSignIn,
} from './account-support.ts';
import { staticHost } from './static-host.ts';
import { button, downloaded, expect, link, PHONE, test } from './support.ts';

async function expectFault(page: Page, input: Locator, text: string | RegExp) {
  await expect(input).toHaveAccessibleDescription(text);
  await expect(input).toBeFocused();
  await expect(page.getByRole('alert')).toHaveCount(1);
}

test.describe('on a phone, with only what plain HTTP offers', () => {
  test.use(PHONE);

  test('registering and signing in show each failure beside its field', async ({ page }) => {
    await page.addInitScript(() => {
      delete Crypto.prototype.subtle;
      delete Crypto.prototype.randomUUID;
      delete Navigator.prototype.locks;
    });
    const name = newName();
    await page.goto('/');
    await link(page, 'Sign in').click();
    await page.getByRole('radio', { name: 'Register' }).click();
    const refused = async (values, label, text) => {
      await fill(page, values);
      await page.locator('[type="submit"]').click();
      await expectFault(page, label === 'captcha' ? captcha(page) : field(page, label), text);
    };
    await refused({ Name: 'a b' }, 'Name', /only letters/);
    await refused({ Name: name, Password: 'short' }, 'Password', /8 to 128/);
    await fill(page, { Password: 'password123' });
    await expect(field(page, 'Password')).toHaveAccessibleDescription(/^Weak/);
    await refused({}, 'Confirm password', /differ/);
    await refused({ 'Confirm password': 'password123' }, 'captcha', /not a robot/);
    await captcha(page).check();
    await refused({}, 'Password', /too common/);
    await expectAccessible(page);
    await fill(page, { Password: PASSWORD, 'Confirm password': PASSWORD });
    await expect(field(page, 'Password')).toHaveAccessibleDescription(/^Strong/);
    await button(page, 'Create account').click();
    await keepRecoveryCode(page);
    await expectAccessible(page);
    await signOut(page);

    await refused({}, 'Name', 'Enter your name.');
    await refused({ Name: name }, 'Password', 'Enter a password.');
    await refused({ Password: 'not the password' }, 'captcha', /not a robot/);
    const forged = { algorithm: 'SHA-256', challenge: '00', maxnumber: 0, salt: '', signature: '', expiresAt: 0 };
    await page.route('**/api/v1/captcha', (route) => route.fulfill({ json: forged }), { times: 1 });
    await captcha(page).check();
    await refused({}, 'captcha', /The check failed/);
    await captcha(page).check();
    await refused({}, 'Password', 'The name or the password is wrong.');
    await refused({ Name: newName(), Password: PASSWORD }, 'Password', 'The name or the password is wrong.');
    await submitSignIn(page, name, PASSWORD);
    await expectSynced(page);
  });
});

test('an account is recovered, secured, exported and deleted without email', async ({ page, newDevice }) => {
  const { name, code } = await register(page);
  const other = await newDevice();
  await other.goto('/account');
  await button(other, 'Forgot your password?').click();
  const [second, third] = ['second lantern ferry', 'third lantern ferry'];
  await fill(other, { Name: name, 'Recovery code': code, 'New password': second, 'Confirm password': second });
  await captcha(other).check();
  await button(other, 'Set the password').click();
  expect(await keepRecoveryCode(other)).not.toBe(code);

  await button(other, 'Change password').click();
  await fill(other, { 'Current password': PASSWORD, 'New password': third, 'Confirm password': third });
  await other.keyboard.press('Enter');
  await expectFault(other, field(other, 'Current password'), 'This is not your password.');
  await fill(other, { 'Current password': second });
  await other.keyboard.press('Enter');
  await expect(other.getByRole('dialog')).toBeHidden();
  await button(other, 'Sign out everywhere').click();
  await button(other.getByRole('dialog'), 'Sign out').click();
  await expect(button(other, 'Sign in')).toBeVisible();

  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('your session has ended');
  await signIn(page, name, third);
  expect(JSON.parse(await downloaded(page, 'Export my data')).account.name).toBe(name);

  await button(page, 'Delete my account').click();
  await fill(page, { 'Current password': third });
  await page.keyboard.press('Enter');
  await submitSignIn(page, name, third);
  await expectFault(page, field(page, 'Password'), 'The name or the password is wrong.');
  const databases = await page.evaluate(() => indexedDB.databases());
  expect(databases.map((database) => database.name).join()).not.toContain('account');
});

test('a static host hides what needs a server', async ({ page }) => {
  const host = await staticHost();
  const failures: string[] = [];
  page.on('response', (response) => response.ok() || failures.push(response.url()));
  await page.goto(`${host.url}/leaderboards/`);
  await expect(page.getByText('has no server')).toBeVisible();
  await link(page, 'Home').click();
  await expect(link(page, 'Settings')).toBeVisible();
  await expect(link(page, /Sign in|Leaderboards/)).toHaveCount(0);
  await page.getByRole('heading', { name: 'Huarong Dao' }).click();
  await expect(link(page, 'Editor')).toBeVisible();
  await expect(link(page, 'Leaderboards')).toHaveCount(0);
  await page.goto(`${host.url}/account/`);
  await expect(page.getByText('has no server')).toBeVisible();
  expect(failures).toEqual([]);
  host.close();
});
