import type { JSX } from 'preact';
import { catalogue } from '../../../i18n/catalogue.ts';
import { gameName } from '../../../i18n/game-name.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { CopyField } from '../../../share/copy-field.tsx';
import { puzzlePath } from '../../../share/links.ts';
import { PictureDialog } from '../../../share/picture-dialog.tsx';
import type { Poster, Snapshot } from '../../../share/poster.ts';
import { showcase } from '../showcase.ts';
import { MODE_NAMES } from '../wording.ts';

const t = catalogue({
  fumen: { en: 'Fumen', zh: 'Fumen 代码' },
  invitation: { en: 'How would you play it?', zh: '这一局你会怎么摆？' },
});

/** The Practice that the link opens. */
async function paintSetup(fumen: string): Promise<Snapshot> {
  const { readSetup } = await import('../../../../games/blocks/setup.ts');
  const { hold, ...setup } = readSetup(fumen);
  return showcase.paint({ puzzle: '', options: { mode: 'practice', ...setup, ...(hold && { hold }) } });
}

interface FumenDialogProps {
  readonly fumen: string;
  readonly title?: string;
  /** For someone who asked for the fumen itself. */
  readonly isUnfolded?: boolean;
  onClose(): void;
}

export function FumenDialog({ fumen, title, isUnfolded, onClose }: FumenDialogProps): JSX.Element {
  const poster: Poster = {
    heading: gameName('blocks'),
    title: title || inLanguage(MODE_NAMES.practice),
    figures: [],
    invitation: t.invitation,
    boards: async () => [await paintSetup(fumen)],
  };
  const field = <CopyField label={t.fumen} value={fumen} />;
  return (
    <PictureDialog
      poster={poster}
      path={puzzlePath('blocks', fumen, title)}
      note={isUnfolded && field}
      onClose={onClose}
    >
      {!isUnfolded && field}
    </PictureDialog>
  );
}
