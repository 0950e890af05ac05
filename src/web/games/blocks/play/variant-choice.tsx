import type { ComponentChildren } from 'preact';
import { OTHER_LENGTHS } from '../../../../games/blocks/home.ts';
import { lengthsOf, type Variant } from '../../../../games/blocks/variants.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { navigate } from '../../../platform/address.ts';
import { Choice } from '../../../ui/controls.tsx';

import { pathOf } from './sources.ts';

const GARBAGE_ROWS = [0, 1, 2, 4, 6];

const t = catalogue({
  lines: { en: 'Lines', zh: '行数' },
  endless: { en: 'Endless', zh: '无尽' },
  garbage: { en: 'Rows of garbage for every 7 pieces', zh: '每 7 块送来的垃圾行' },
  none: { en: 'None', zh: '无' },
});

/** The game that is left waits at its own home. */
export const goToVariant = (variant: Variant): void => navigate(pathOf(variant), { replace: true });

export function VariantChoice({ variant }: { variant: Variant }): ComponentChildren {
  const { mode, lines, garbage = 0 } = variant;
  const goTo = (change: Partial<Variant>): void => goToVariant({ ...variant, ...change });
  if (mode === 'practice') {
    return (
      <Choice
        label={t.garbage}
        options={GARBAGE_ROWS.map((rows) => [rows, rows ? `${rows}` : t.none] as const)}
        bound={{ value: garbage, set: (rows) => goTo({ garbage: rows }) }}
      />
    );
  }
  return (
    OTHER_LENGTHS.has(mode) && (
      <Choice
        bare
        label={t.lines}
        options={lengthsOf(mode).map((length) => [length, length ? `${length}` : t.endless] as const)}
        bound={{ value: lines, set: (length) => goTo({ lines: length }) }}
      />
    )
  );
}
