import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from '@playwright/test';

function trackWrites() {
  // A write may lead straight to another. This is the real timer, even if a test goes on to fake the clock.
  const later = setTimeout.bind(window);
  const unfinished = new Set<Promise<void>>();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const begun = transaction.apply(this, args);
    const ended = new Promise<void>((resolve) => {
      for (const end of ['complete', 'abort']) begun.addEventListener(end, () => later(resolve));
    });
    unfinished.add(ended);
    void ended.then(() => unfinished.delete(ended));
    return begun;
  };
  window.writesDone = async () => {
    // An autosave begins one task after its move.
    await scheduler.postTask(() => {});
    while (unfinished.size > 0) await Promise.all(unfinished);
  };
}

/** A page that is reloading itself cannot answer, and has nothing left to write. */
const writesDone = (page: Page) => page.evaluate(() => window.writesDone?.()).catch(() => {});

/** Unlike a person, a test can leave a page within a millisecond of its last click, and so outrun the disk. */
function leaveOnlyOnceWritten(page: Page) {
  for (const way of ['goto', 'reload', 'close']) {
    const leave = page[way].bind(page);
    page[way] = (...args) => writesDone(page).then(() => leave(...args));
  }
}

/** Changes the budget in each question on its way to the solver's worker. */
function setSolverBudget(milliseconds: number) {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] === 'solve') message.argumentList[0].value.milliseconds = milliseconds;
    postMessage.call(this, message, ...rest);
  };
}

interface Fixtures {
  /** Every search's budget. By default so long that a slow machine proves all that a quick one does. */
  solverMilliseconds: number;
  /** Makes a browser profile independent of the machine's speed, and fails the test if one of its pages throws. */
  prepare(context: BrowserContext): Promise<void>;
  /** Opens another browser, with storage and cookies of its own. */
  newDevice(options?: BrowserContextOptions): Promise<Page>;
}

export const test = base.extend<Fixtures>({
  solverMilliseconds: [60_000, { option: true }],
  prepare: async ({ solverMilliseconds }, use) => {
    const errors: unknown[] = [];
    await use(async (context) => {
      context.on('weberror', (error) => errors.push(error.error().stack));
      context.on('page', leaveOnlyOnceWritten);
      await context.addInitScript(`(${trackWrites})(); (${setSolverBudget})(${solverMilliseconds});`);
    });
    expect(errors).toEqual([]);
  },
  context: async ({ context, prepare }, use) => {
    await prepare(context);
    await use(context);
  },
  newDevice: async ({ browser, prepare }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await prepare(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});
