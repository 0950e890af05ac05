import type { Plugin, Rolldown } from 'vite';
import { PAGE_PATHS } from '../src/web/shell/page-paths.ts';

/** Tags that fetch a game's first screen alongside the shell, and not after it. */
function preloadsFor(path: string, bundle: Rolldown.OutputBundle, base: string): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const needed = new Set(chunks.filter(({ facadeModuleId }) => facadeModuleId?.endsWith(`/web/games${path}/main.tsx`)));
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName) && !chunk.isEntry) needed.add(chunk);
  }
  return [...needed].map(({ fileName }) => `<link rel="modulepreload" crossorigin href="${base}${fileName}">`).join('');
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
