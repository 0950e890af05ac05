import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { catalogue } from '../i18n/catalogue.ts';
import { common } from '../i18n/common.ts';
import { endlessPath, type ParRange } from '../sources/shared-source.ts';
import { Button } from '../ui/button.tsx';
import { Choice, Slider } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';

export const endlessText = catalogue({
  title: { en: 'Endless', zh: '无尽模式' },
  about: { en: 'New puzzles, each proved by the solver.', zh: '随机出题，每一题都保证能过关。' },
  difficulty: { en: 'Difficulty', zh: '难度' },
  easy: { en: 'Easy', zh: '简单' },
  medium: { en: 'Medium', zh: '中等' },
  hard: { en: 'Hard', zh: '困难' },
  expert: { en: 'Expert', zh: '专家' },
  exact: { en: 'Exact', zh: '自选' },
  range: {
    en: ({ min, max }: ParRange) => `Solvable in ${min} to ${max} moves.`,
    zh: ({ min, max }: ParRange) => `最少 ${min} 到 ${max} 步可解。`,
  },
});

const BANDS = ['easy', 'medium', 'hard', 'expert'] as const;
type Band = (typeof BANDS)[number];

interface EndlessDialogProps {
  readonly game: string;
  readonly bands: Readonly<Record<Band, ParRange>>;
  onClose(): void;
}

/** Picks the par of generated puzzles. */
export function EndlessDialog({ game, bands, onClose }: EndlessDialogProps): JSX.Element {
  const t = endlessText;
  const [band, setBand] = useState<Band | 'exact'>('easy');
  const [par, setPar] = useState(bands.medium.min);
  const range = band === 'exact' ? { min: par, max: par } : bands[band];
  return (
    <Dialog
      title={t.title}
      onClose={onClose}
      actions={
        <Button look="primary" to={endlessPath(game, range)} onClick={onClose}>
          {common.play}
        </Button>
      }
    >
      <p class="muted">{t.about}</p>
      <Choice<Band | 'exact'>
        bare
        label={t.difficulty}
        options={[...BANDS, 'exact' as const].map((name) => [name, t[name]] as const)}
        bound={{ value: band, set: setBand }}
      />
      {band === 'exact' ? (
        <Slider label={common.par} min={bands.easy.min} max={bands.expert.max} bound={{ value: par, set: setPar }} />
      ) : (
        <p>{t.range(range)}</p>
      )}
    </Dialog>
  );
}
