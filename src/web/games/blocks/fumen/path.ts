import { puzzlePath } from '../../../share/links.ts';

/** Where to step through a fumen, from a page that counts from 1. */
export const fumenPath = (fumen: string, title?: string, page = 1): string =>
  puzzlePath('blocks', fumen, title, { view: 'fumen', page: page > 1 ? String(page) : undefined });
