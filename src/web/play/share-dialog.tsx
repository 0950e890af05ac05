import { Download } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { catalogue } from '../i18n/catalogue.ts';
import { common } from '../i18n/common.ts';
import { CopyField } from '../share/copy-field.tsx';
import { download } from '../share/download.ts';
import { puzzlePath, shareableLink } from '../share/links.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

export const shareText = catalogue({
  text: { en: 'As text', zh: '文本' },
  tooLong: { en: 'This is too large for a link. Share it as a file.', zh: '内容太大，无法生成链接，请改用文件分享。' },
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
  const link = shareableLink(puzzlePath(game, puzzle, title));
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
      {link ? <CopyField label={common.link} value={link} /> : <p>{t.tooLong}</p>}
      {!puzzle.includes('\n') && <CopyField label={t.text} value={puzzle} />}
      {children}
    </Dialog>
  );
}
