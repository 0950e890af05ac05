import { existsSync, readdirSync } from 'node:fs';
import { defineConfig } from 'vite';

const libraries = readdirSync('src/games')
  .map((game) => [game, `src/games/${game}/api.ts`])
  .filter(([, file]) => existsSync(file));

/** Builds the command and the `fewmoves/<game>` entry points. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  // Every command needs commander, and one bundled file loads faster than its seven.
  ssr: { noExternal: ['commander'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: {
        fewmoves: 'src/cli/main.ts',
        'solver-thread': 'src/cli/solver-thread.ts',
        'referee-thread': 'src/server/scores/referee-thread.ts',
        ...Object.fromEntries(libraries),
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
