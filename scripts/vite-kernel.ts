import type { Plugin } from 'vite';
import { compileKernel, kernelSources } from './kernel-binary.ts';

const ID = '\0blocks-kernel';

/** Puts the compiled kernel of Falling Blocks into the script that uses it, so that there is nothing more to fetch. */
export const kernel = (): Plugin => ({
  name: 'blocks-kernel',
  enforce: 'pre',
  resolveId: { filter: { id: /^#blocks-kernel$/ }, handler: () => ID },
  load: {
    filter: { id: /^\0blocks-kernel$/ },
    handler() {
      for (const file of kernelSources()) this.addWatchFile(file);
      return `export const binary = '${compileKernel()}';`;
    },
  },
});
