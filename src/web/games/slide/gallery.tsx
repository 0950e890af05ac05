import { ImagePlus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { inLanguage } from '../../i18n/language.ts';
import { askToDelete } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { removePhoto } from './photos/store.ts';
import { OWN_THEME, picturesOf, themeName, themes } from './pictures.ts';
import { slideText } from './wording.ts';
import './gallery.css';

const t = catalogue({
  add: { en: 'Use your own photo', zh: '用自己的照片' },
  deleteTitle: { en: 'Delete this photo?', zh: '删除这张照片？' },
  deleteText: { en: 'Games saved with it will open with numbers.', zh: '用它保存的对局将改用数字滑块。' },
});

async function deletePhoto(id: string): Promise<void> {
  if (await askToDelete(t.deleteTitle, t.deleteText)) await removePhoto(id);
}

interface GalleryProps {
  readonly current?: string;
  onChoose(id: string): void;
  onPhoto(file: File): void;
  onClose(): void;
}

export function Gallery({ current, onChoose, onPhoto, onClose }: GalleryProps): JSX.Element {
  return (
    <Dialog
      look="wide"
      title={slideText.gallery}
      onClose={onClose}
      actions={
        <FileButton look="primary" icon={ImagePlus} accept="image/*" onFile={onPhoto}>
          {t.add}
        </FileButton>
      }
    >
      {themes().map((theme) => (
        <section key={theme} class="s-theme">
          <h3>{inLanguage(themeName(theme))}</h3>
          <ul>
            {picturesOf(theme).map((picture) => (
              <li key={picture.id}>
                <button
                  type="button"
                  class="s-exhibit"
                  aria-current={picture.id === current}
                  onClick={() => onChoose(picture.id)}
                >
                  <img src={picture.thumbnail ?? picture.url} alt="" loading="lazy" />
                  {inLanguage(picture.title)}
                </button>
                {theme === OWN_THEME && (
                  <Button icon={Trash2} label={common.delete} onClick={() => deletePhoto(picture.id)} />
                )}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
