import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { testServer } from '../testing/server.ts';
import { openSite } from './site.ts';

const folder = mkdtempSync(join(tmpdir(), 'fewmoves-site-'));
afterAll(() => rmSync(folder, { recursive: true }));

const SCRIPT = 'export {};'.repeat(500);

/** Serves a small built site, with a file beside it that is no part of it. */
async function serveSite(scope = '/', port = 0): Promise<string> {
  const webRoot = join(mkdtempSync(join(folder, 'build-')), 'web');
  const files = {
    'index.html': 'home',
    'klotski/index.html': 'klotski page',
    '404.html': 'no such page',
    'sw.js': 'worker',
    'assets/main-1a2b.js': SCRIPT,
    'manifest.webmanifest': JSON.stringify({ scope }),
    '.hidden': 'private',
    '../beside.txt': 'private',
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(webRoot, name)), { recursive: true });
    writeFileSync(join(webRoot, name), content);
  }
  return (await testServer({ port, site: await openSite(webRoot) })).home;
}

async function get(url: string): Promise<[status: number, body: string]> {
  const response = await fetch(url);
  return [response.status, await response.text()];
}

describe('the site', () => {
  it('serves each page from its own file, and the 404 page for anything else', async () => {
    const home = await serveSite();
    expect(await get(home)).toEqual([200, 'home']);
    for (const path of ['klotski', 'klotski/', 'klotski?puzzle=a%2Fb']) {
      expect(await get(home + path)).toEqual([200, 'klotski page']);
    }
    for (const path of ['nowhere', 'assets/', 'assets/gone.js', '%E0%A4%A', 'a'.repeat(5000)]) {
      expect(await get(home + path)).toEqual([404, 'no such page']);
    }
  });

  it('serves nothing hidden and nothing outside its folder', async () => {
    const home = await serveSite();
    for (const path of ['.hidden', '..%2Fbeside.txt', '..%5Cbeside.txt', 'index.html%00']) {
      expect(await get(home + path)).toEqual([404, 'no such page']);
    }
  });

  it('lets hashed files be kept for ever, and has all others checked', async () => {
    const home = await serveSite();
    const script = await fetch(`${home}assets/main-1a2b.js`);
    expect(Object.fromEntries(script.headers)).toMatchObject({
      'cache-control': expect.stringContaining('immutable'),
      'content-type': expect.stringContaining('javascript'),
      'content-encoding': 'gzip',
    });
    expect(await script.text()).toBe(SCRIPT);

    const { headers } = await fetch(`${home}sw.js`);
    expect(headers.get('cache-control')).toBe('no-cache');
    const again = await fetch(`${home}sw.js`, { headers: { 'If-None-Match': `${headers.get('etag')}` } });
    expect(again.status).toBe(304);
    const ranged = await fetch(`${home}sw.js`, { headers: { Range: 'bytes=0-1' } });
    expect([await ranged.text(), ranged.headers.get('etag')]).toEqual(['worker', headers.get('etag')]);
    expect(headers.get('last-modified')).toBe(null);
  });

  it('allows no script but its own files', async () => {
    const { headers } = await fetch(await serveSite());
    expect(headers.get('content-security-policy')?.split('; ')).toContain("script-src 'self' 'wasm-unsafe-eval'");
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  });

  it.each(['/games/few/', '/游戏/'])('lives under %s when it was built for it', async (scope) => {
    const home = await serveSite(scope);
    const { origin, pathname } = new URL(home);
    expect(decodeURI(pathname)).toBe(scope);
    expect(await get(`${home}klotski`)).toEqual([200, 'klotski page']);
    expect((await get(`${home}api/health`))[0]).toBe(200);
    expect((await fetch(`${origin}/?a=1`)).url).toBe(`${home}?a=1`);
    expect((await fetch(home.slice(0, -1))).url).toBe(home);
    expect((await get(`${origin}/klotski`))[0]).toBe(404);
  });
});

describe('starting', () => {
  it('names a port that is taken', async () => {
    const port = Number(new URL(await serveSite()).port);
    // Several at once, so that some are stopped while their database connections are still opening.
    const refusals = await Promise.all([1, 2, 3, 4].map(() => serveSite('/', port).catch((error) => error)));
    for (const refusal of refusals) expect(refusal).toMatchObject({ code: 'server.portInUse', params: { port } });
  });

  it('says so when the app has not been built', async () => {
    await expect(openSite(folder)).rejects.toMatchObject({ code: 'server.notBuilt' });
  });
});
