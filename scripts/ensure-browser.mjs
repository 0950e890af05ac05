import { spawnSync } from 'node:child_process';
import { findChromium } from './find-chromium.mjs';
import { run } from './toolchain.mjs';

const ADVICE = `The browser tests need Chromium, Chrome or Edge. Install one, or set CHROMIUM_PATH to it.
On Debian: sudo apt-get install chromium fonts-noto-cjk`;

const hasChineseFont = () => Boolean(spawnSync('fc-list', [':lang=zh'], { encoding: 'utf8' }).stdout);

const canUseApt = () => process.getuid?.() === 0 && run('apt-get', ['--version'], { stdio: 'ignore' });

/** Installs Chromium and a Chinese font where that needs no password. Says whether there is a browser to test in. */
export function ensureBrowser() {
  const missing = [...(findChromium() ? [] : ['chromium']), ...(hasChineseFont() ? [] : ['fonts-noto-cjk'])];
  if (missing.length > 0 && canUseApt()) {
    console.error(`Installing ${missing.join(' and ')}…`);
    const env = { DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'fontconfig', ...missing], { env });
  }
  if (findChromium()) return true;
  console.error(ADVICE);
  return false;
}
