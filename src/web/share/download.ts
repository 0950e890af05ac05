import { checksum } from '../../core/checksum.ts';

const LONGEST_NAME = 40;

/** A file's name from a player's title. The checksum of its `contents` tells apart those that have one title. */
export function fileName(title: string, contents: string, extension: string): string {
  const words = title.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'fewmoves';
  return `${[...words].slice(0, LONGEST_NAME).join('')}-${checksum(contents).slice(0, 4)}.${extension}`;
}

export function download(name: string, content: string | Blob, type = 'application/json'): void {
  if (import.meta.env.NATIVE) {
    void import('./native-share.ts').then(({ shareFile }) => shareFile(name, content));
    return;
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
