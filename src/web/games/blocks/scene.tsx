import type { ComponentChildren, JSX } from 'preact';
import { blocksSettings } from './settings/settings.ts';
import './scene.css';

/** The player's chosen background. It is dark in either theme, as glass needs, and the controls in it follow suit. */
export function Scene({ class: kind = '', children }: { class?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`b-scene ${kind}`} data-background={blocksSettings.background.value}>
      {children}
    </div>
  );
}
