import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from './use-listener.ts';

/** Takes the files that are dropped anywhere on the page, which the browser would otherwise leave the page to show. */
export function useDrop(onDrop: (dropped: DataTransfer) => void): void {
  const latest = useLatest(onDrop);
  useLayoutEffect(() => {
    function receive(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') latest.current(event.dataTransfer);
    }
    const listening = new AbortController();
    // Capturing puts a dialog before the screen behind it.
    const options = { signal: listening.signal, capture: true };
    document.addEventListener('dragover', receive, options);
    document.addEventListener('drop', receive, options);
    return () => listening.abort();
  }, [latest]);
}

/** For what takes one file. */
export function useDroppedFile(onFile: (file: File) => void): void {
  useDrop(({ files }) => files[0] && onFile(files[0]));
}
