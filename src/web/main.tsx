import { render } from 'preact';
import { connect } from './shell/connect.ts';
import { followLimits } from './shell/limits.ts';
import './ui/tokens.css';
import './ui/base.css';
import { followLinks } from './platform/address.ts';
import { nextTask } from './platform/next-task.ts';
import { loadSettings } from './settings/setting.ts';
import { App } from './shell/app.tsx';
import { followAppearance } from './shell/appearance.ts';
import { followOwnProfile } from './shell/own-profile.ts';
import { watchForUpdates } from './shell/update.ts';
import { finishErasing } from './storage/erase.ts';
import { rescue, watchForClosing } from './storage/rescue.ts';
import { dropSecondTaps } from './ui/double-tap.ts';

async function start(root: HTMLElement): Promise<void> {
  if (!(await followOwnProfile())) return;
  watchForClosing();
  await rescue();
  await Promise.all([loadSettings(), followLimits()]);
  followAppearance();
  followLinks();
  dropSecondTaps();
  render(<App />, root);
  document.getElementById('splash')?.remove();
  await nextTask();
  finishErasing().catch(() => {});
  if (import.meta.env.NATIVE) await (await import('./platform/native/back-button.ts')).followBackButton();
  else await Promise.all([watchForUpdates(), connect()]);
}

// check-browser.js takes this away from a browser that is too old.
const root = document.getElementById('app');
if (root) void start(root);
