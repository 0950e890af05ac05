import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from './use-listener.ts';

/** Takes a file that is dropped anywhere on the page, which the browser would otherwise leave the page to show. */
export function useDroppedFile(onFile: (file: File) => void): void {
  const latest = useLatest(onFile);
  useLayoutEffect(() => {
    function receive(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      const file = event.dataTransfer.files[0];
      if (event.type === 'drop' && file) latest.current(file);
    }
    const listening = new AbortController();
    // Capturing puts a dialog before the screen behind it.
    const options = { signal: listening.signal, capture: true };
    document.addEventListener('dragover', receive, options);
    document.addEventListener('drop', receive, options);
    return () => listening.abort();
  }, [latest]);
}
