import type { JSX } from 'preact';
import { CLASSIC_MODES, MODERN_MODES } from '../../../games/blocks/options.ts';
import { hasSharedSource } from '../../play/shared-source.ts';
import { address } from '../../shell/address.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { PlayPage } from './play/play-screen.tsx';
import { modePath, sourceAt } from './play/sources.ts';
import { modeName, t } from './wording.ts';

export function Main(): JSX.Element {
  if (address.value.query.has('mode') || hasSharedSource(address.value)) {
    return <PlayPage source={() => sourceAt(address.value)} />;
  }
  return (
    <Page title={t.game} narrow>
      {[...CLASSIC_MODES, ...MODERN_MODES].map((mode) => (
        <Button key={mode} to={modePath(mode)}>
          {modeName[mode]}
        </Button>
      ))}
    </Page>
  );
}
