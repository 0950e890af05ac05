import AxeBuilder from '@axe-core/playwright';
import { expect } from './support.ts';

const faultsOf = ({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));

/** No axe violation on the screen as it stands, nor of contrast in the other theme. */
export async function expectAccessible(page) {
  const flipTheme = () =>
    page.locator('html').evaluate(({ dataset }) => {
      dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark';
    });
  expect.soft(faultsOf(await new AxeBuilder({ page }).setLegacyMode().analyze()), page.url()).toEqual([]);
  await flipTheme();
  const contrast = await new AxeBuilder({ page }).setLegacyMode().withRules('color-contrast').analyze();
  expect.soft(faultsOf(contrast), `${page.url()} in the other theme`).toEqual([]);
  await flipTheme();
}

/** For a board's screen, which must also fit without scrolling. */
export async function expectAccessibleAndWhole(page) {
  await expectAccessible(page);
  const overflow = await page
    .locator('html')
    .evaluate(({ scrollWidth, scrollHeight }) => Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight));
  expect.soft(overflow, page.url()).toBeLessThanOrEqual(0);
}
