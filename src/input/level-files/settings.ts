/** A `.ld` file or `world_data.txt`. Keys are asked for in lower case, and one that is missing gives ''. */
export type Settings = (section: string, key: string) => string;

const COLOUR_CODE = /\$\d,\d/g;

/** Nothing, if the text is not such a file. */
export function parseSettings(text: string): Settings | undefined {
  const sections = new Map<string, Map<string, string>>();
  let section = new Map<string, string>();
  for (const line of text.split(/[\r\n]+/)) {
    const heading = /^\s*\[(.*)\]\s*$/.exec(line)?.[1].toLowerCase();
    const split = line.indexOf('=');
    if (heading !== undefined) {
      section = sections.get(heading) ?? new Map();
      sections.set(heading, section);
    } else if (split > 0) section.set(line.slice(0, split).trim().toLowerCase(), line.slice(split + 1).trim());
  }
  return sections.has('general') ? (name, key) => sections.get(name)?.get(key) ?? '' : undefined;
}

/** A name or an author, without the codes that colour it. */
export const textIn = (settings: Settings, key: 'name' | 'author'): string | undefined =>
  settings('general', key).replace(COLOUR_CODE, '').trim() || undefined;

/** A thing on a board that leads to another level. Its cell is counted with the ring. */
export interface Icon {
  readonly stem: string;
  readonly x: number;
  readonly y: number;
  readonly facing: number;
  readonly style: number;
  readonly number: number;
}

const MOST_ICONS = 1000;

/** Records past the stated count are left over from earlier edits. */
export function iconsIn(settings: Settings): Icon[] {
  return Array.from({ length: Math.min(Number(settings('general', 'levels')), MOST_ICONS) }, (_, index) => {
    const [x, y, facing, style, number] = ['x', 'y', 'dir', 'style', 'number'].map(
      (key) => Number.parseInt(settings('levels', `${index}${key}`), 10) || 0,
    );
    return { stem: settings('levels', `${index}file`).toLowerCase(), x, y, facing, style, number };
  });
}
