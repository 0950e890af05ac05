import { render } from 'preact';
import './ui/tokens.css';
import './ui/base.css';
import { followAppearance } from './settings/appearance.ts';
import { loadSettings } from './settings/setting.ts';
import { followLinks } from './shell/address.ts';
import { App } from './shell/app.tsx';
import { watchForUpdates } from './shell/update.ts';
import { rescuePlays } from './storage/rescue.ts';

async function start(): Promise<void> {
  await Promise.all([loadSettings(), rescuePlays()]);
  followAppearance();
  followLinks();
  render(<App />, document.getElementById('app') as HTMLElement);
  document.getElementById('splash')?.remove();
  await watchForUpdates();
}

void start();
