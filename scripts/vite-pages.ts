import type { Plugin, Rolldown } from 'vite';
import { games } from '../src/games/index.ts';
import { PAGE_PATHS } from '../src/web/platform/page-paths.ts';

/** Tags that fetch a game's first screen alongside the shell, and not after it. They yield to what the splash needs. */
function preloadsFor(path: string, bundle: Rolldown.OutputBundle, base: string): string {
  const files = Object.values(bundle);
  const chunks = files.filter((file) => file.type === 'chunk');
  const isMain = (id: string): boolean => id.includes('/web/games/') && id.endsWith(`${path}/main.tsx`);
  const needed = new Set(chunks.filter(({ moduleIds }) => moduleIds.some(isMain)));
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName) && !chunk.isEntry) needed.add(chunk);
  }
  const styles = [...needed].flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
  const picture = games.find(({ id }) => path === `/${id}`)?.firstPicture;
  const pictures = files.filter(
    (file) => picture && file.type === 'asset' && file.originalFileNames[0]?.includes(`${path}/pictures/${picture}.`),
  );
  const link = (kind: string, file: string): string => `<link ${kind} fetchpriority="low" href="${base}${file}">`;
  return [
    ...[...needed].map(({ fileName }) => link('rel="modulepreload" crossorigin', fileName)),
    ...styles.map((file) => link('rel="preload" as="style" crossorigin', file)),
    ...pictures.map(({ fileName }) => link('rel="preload" as="image"', fileName)),
  ].join('');
}

/** A copy of the page at every address, so that a plain static host needs no rewrite rules. */
export function pageCopies(base: string): Plugin {
  return {
    name: 'page-copies',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') return;
        this.emitFile({ type: 'asset', fileName: '404.html', source: page.source });
        for (const path of PAGE_PATHS) {
          const source = String(page.source).replace('</head>', `${preloadsFor(path, bundle, base)}</head>`);
          this.emitFile({ type: 'asset', fileName: `${path.slice(1)}/index.html`, source });
        }
      },
    },
  };
}
