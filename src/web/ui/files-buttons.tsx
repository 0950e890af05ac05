import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { catalogue } from '../i18n/catalogue.ts';
import { Button } from './button.tsx';

const t = catalogue({
  files: { en: 'Files…', zh: '选文件' },
  folder: { en: 'Folder…', zh: '选文件夹' },
});

/** Two ways into one picker, since none lets both files and folders be chosen. */
export function FilesButtons({ onFiles }: { onFiles(files: File[]): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function choose(isFolder: boolean): void {
    if (!input.current) return;
    input.current.webkitdirectory = isFolder;
    input.current.click();
  }
  return (
    <>
      <Button onClick={() => choose(false)}>{t.files}</Button>
      <Button onClick={() => choose(true)}>{t.folder}</Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        onChange={({ currentTarget }) => {
          const files = Array.from(currentTarget.files ?? []);
          // Cleared, so that choosing the same file again counts as a change.
          currentTarget.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
