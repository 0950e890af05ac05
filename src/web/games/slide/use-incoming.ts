import { useLayoutEffect } from 'preact/hooks';
import type { Puzzle } from '../../../input/entry.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { readInput } from '../../play/read-input.ts';
import { isForGame } from '../../ui/keys.ts';
import { toast, toastError } from '../../ui/toast.ts';
import { useLatest } from '../../ui/use-listener.ts';

const t = catalogue({
  first: {
    en: (count: number) => `That holds ${count} puzzles. This is the first.`,
    zh: (count: number) => `其中有 ${count} 道题，已打开第一道。`,
  },
});

interface Receivers {
  onPuzzle(puzzle: Puzzle): void;
  onPhoto?(file: File): void;
}

/** Throws a `Problem` if it cannot be read. */
export async function readPuzzle(input: string | File): Promise<Puzzle> {
  const { entries } = await readInput('slide', input);
  if ('problem' in entries[0]) throw entries[0].problem;
  if (entries.length > 1) toast(t.first(entries.length));
  return entries[0];
}

/** Takes what is dropped or pasted on the page: a photo, a scramble or a save. */
export function useIncoming(receivers: Receivers): void {
  const latest = useLatest(receivers);
  useLayoutEffect(() => {
    function receive(event: DragEvent | ClipboardEvent): void {
      const data = 'dataTransfer' in event ? event.dataTransfer : event.clipboardData;
      const file = data?.files[0];
      const input = file ?? data?.getData('text/plain');
      const { onPuzzle, onPhoto } = latest.current;
      if (file?.type.startsWith('image/') && onPhoto && !event.defaultPrevented) onPhoto(file);
      else if (input && isForGame(event)) readPuzzle(input).then(onPuzzle, toastError);
      // The browser would leave the page for a dropped file.
      if (file) event.preventDefault();
    }
    const allowDrop = (event: DragEvent): void => event.preventDefault();
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('paste', receive, { signal });
    document.addEventListener('drop', receive, { signal });
    document.addEventListener('dragover', allowDrop, { signal });
    return () => listening.abort();
  }, [latest]);
}
