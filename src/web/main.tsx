import { render } from 'preact';
import './ui/tokens.css';
import './ui/base.css';
import { connect } from './api/connect.ts';
import { followAppearance } from './settings/appearance.ts';
import { loadSettings } from './settings/setting.ts';
import { followLinks } from './shell/address.ts';
import { App } from './shell/app.tsx';
import { watchForUpdates } from './shell/update.ts';
import { rescuePlays } from './storage/rescue.ts';
import { nextTask } from './ui/next-task.ts';

async function start(root: HTMLElement): Promise<void> {
  await Promise.all([loadSettings(), rescuePlays()]);
  followAppearance();
  followLinks();
  render(<App />, root);
  document.getElementById('splash')?.remove();
  await nextTask();
  if (import.meta.env.NATIVE) await (await import('./shell/native/back-button.ts')).followBackButton();
  else await Promise.all([watchForUpdates(), connect()]);
}

// check-browser.js takes this away from a browser that is too old.
const root = document.getElementById('app');
if (root) void start(root);
