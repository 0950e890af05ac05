import { Check, Copy, Download, Share2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { catalogue } from '../i18n/catalogue.ts';
import { common } from '../i18n/common.ts';
import { publicLink } from '../platform/address.ts';
import { isInChatApp } from '../platform/install.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Spinner } from '../ui/states.tsx';
import { useLoading } from '../ui/use-loading.ts';
import { download, fileName } from './download.ts';
import { LoopbackNote } from './loopback-note.tsx';
import type { Poster } from './poster.ts';
import { ShareLink } from './share-link.tsx';
import './picture-dialog.css';

const t = catalogue({
  send: { en: 'Share the picture', zh: '分享图片' },
  save: { en: 'Save picture', zh: '保存图片' },
  copy: { en: 'Copy picture', zh: '复制图片' },
  copied: { en: 'Picture copied', zh: '图片已复制' },
  hold: { en: 'Press and hold the picture to send or save it.', zh: '长按图片，发给朋友或保存到相册。' },
  refused: { en: 'The browser refused. Save the picture instead.', zh: '浏览器不允许这样做，请改用“保存图片”。' },
  unpainted: { en: 'The picture could not be made. The link still works.', zh: '图片没能生成，链接仍然可用。' },
  codes: { en: 'Text and codes', zh: '文本和编码' },
});

interface Picture {
  readonly file: File;
  /** A data address: WeChat cannot send or save a picture at a blob's. */
  readonly address: string;
}

async function makePicture(poster: Poster, link: string | undefined): Promise<Picture> {
  const { paintPoster } = await import('./paint-poster.ts');
  const blob = await paintPoster(poster, link);
  const file = new File([blob], fileName(poster.title, link ?? '', 'png'), { type: blob.type });
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return { file, address: String(reader.result) };
}

/** The share sheet where there is one, or else the clipboard, and always a file. */
function PictureActions({ file, onRefused }: { file: File; onRefused(): void }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const save = (): void => download(file.name, file);
  const refused = ({ name }: Error): void => void (name === 'AbortError' || onRefused());
  const send = (): Promise<void> => navigator.share({ files: [file] }).catch(refused);
  const copy = (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(() => setCopied(true), refused);
  const canSend = import.meta.env.NATIVE || navigator.canShare?.({ files: [file] });
  return (
    <>
      {!canSend && 'ClipboardItem' in window && (
        <Button icon={isCopied ? Check : Copy} onClick={copy}>
          {isCopied ? t.copied : t.copy}
        </Button>
      )}
      {!import.meta.env.NATIVE && (
        <Button look={canSend ? 'plain' : 'primary'} icon={Download} onClick={save}>
          {t.save}
        </Button>
      )}
      {canSend && (
        <Button look="primary" icon={Share2} onClick={import.meta.env.NATIVE ? save : send}>
          {t.send}
        </Button>
      )}
    </>
  );
}

interface PictureDialogProps {
  readonly poster: Poster;
  /** What its link and its QR code open. */
  readonly path: string;
  /** What to know before sending it. */
  readonly note?: ComponentChildren;
  /** Other forms, which are folded away. */
  readonly children?: ComponentChildren;
  onClose(): void;
}

/** Shares a picture first, with its link beside it. */
export function PictureDialog({ poster, path, note, children, onClose }: PictureDialogProps): JSX.Element {
  const link = publicLink(path);
  // A par may be proved while the dialog is open.
  const making = useLoading(JSON.stringify([poster, link]), () => makePicture(poster, link));
  const picture = making.status === 'ready' ? making.value : undefined;
  const [wasRefused, setRefused] = useState(false);
  const description = [poster.heading, poster.title, ...poster.figures.map((figure) => figure.join(' '))];
  const actions = picture && !isInChatApp() && (
    <PictureActions file={picture.file} onRefused={() => setRefused(true)} />
  );
  return (
    <Dialog look="wide" title={common.share} onClose={onClose}>
      <div class="sharing">
        <div class="sharing-picture">
          {picture && <img src={picture.address} alt={description.filter(Boolean).join(', ')} />}
          {making.status === 'loading' && <Spinner />}
          {making.status === 'failed' && <p class="muted">{t.unpainted}</p>}
        </div>
        <div class="stack">
          <div class="sharing-actions">{isInChatApp() ? <b>{t.hold}</b> : actions}</div>
          {wasRefused && (
            <p class="error" role="alert">
              {t.refused}
            </p>
          )}
          {note}
          <ShareLink path={path} />
          <LoopbackNote />
          {children && (
            <details>
              <summary>{t.codes}</summary>
              <div class="stack">{children}</div>
            </details>
          )}
        </div>
      </div>
    </Dialog>
  );
}
