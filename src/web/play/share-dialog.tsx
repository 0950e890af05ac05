import { Download } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { catalogue } from '../i18n/catalogue.ts';
import { common } from '../i18n/common.ts';
import { CopyField } from '../share/copy-field.tsx';
import { download } from '../share/download.ts';
import { puzzlePath } from '../share/links.ts';
import { ShareLink } from '../share/share-link.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

export const shareText = catalogue({
  text: { en: 'As text', zh: '文本' },
  file: { en: 'Save as a file', zh: '存为文件' },
});

interface ShareDialogProps {
  readonly game: string;
  readonly puzzle: string;
  readonly title?: string;
  /** The game's own forms, as `CopyField`s. */
  readonly children?: ComponentChildren;
  onClose(): void;
}

export function ShareDialog({ game, puzzle, title, children, onClose }: ShareDialogProps): JSX.Element {
  const t = shareText;
  const saveFile = (): void => download(`fewmoves-${game}.txt`, `${puzzle}\n`, 'text/plain');
  return (
    <Dialog
      title={common.share}
      onClose={onClose}
      actions={
        <Button icon={Download} onClick={saveFile}>
          {t.file}
        </Button>
      }
    >
      <ShareLink path={puzzlePath(game, puzzle, title)} />
      {!puzzle.includes('\n') && <CopyField label={t.text} value={puzzle} />}
      {children}
    </Dialog>
  );
}
