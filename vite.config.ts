import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { PAGE_PATHS } from './src/web/shell/page-paths.ts';

const base = `/${process.env.FEWMOVES_BASE ?? ''}/`.replace(/\/+/g, '/');

/** A copy of the page at every address, so that a plain static host needs no rewrite rules. */
function pageCopies(): Plugin {
  return {
    name: 'page-copies',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') return;
        for (const fileName of ['404.html', ...PAGE_PATHS.map((path) => `${path.slice(1)}/index.html`)]) {
          this.emitFile({ type: 'asset', fileName, source: page.source });
        }
      },
    },
  };
}

export default defineConfig({
  base,
  logLevel: 'warn',
  build: { outDir: 'dist/web', assetsInlineLimit: 0, reportCompressedSize: false },
  worker: { format: 'es' },
  plugins: [
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      manifest: {
        id: base,
        name: 'Fewmoves 几步',
        short_name: 'Fewmoves',
        description: 'Four classic grid games with a solver behind each.',
        display: 'standalone',
        theme_color: '#f6f0e4',
        background_color: '#f6f0e4',
        categories: ['games'],
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['index.html', '*.{js,svg,png}', 'assets/**'],
        navigateFallbackDenylist: [new RegExp(`^${base}api/`)],
        // The first visit is taken over at once, so it already works offline.
        clientsClaim: true,
      },
    }),
    pageCopies(),
  ],
});
