/** Set by `vite.config.ts`. They are constants, so a build drops the branches, and the imports, that it cannot take. */
interface ImportMetaEnv {
  /** True in the Android and iOS apps. */
  readonly NATIVE: boolean;
  /** Where those apps' links lead, ending in a slash, or empty. */
  readonly SITE: string;
}

/** Made by `scripts/vite-outlines.ts`. */
declare module 'virtual:outlines' {
  const outlines: Readonly<Record<string, () => Promise<{ default: import('../core/outline.ts').Outline }>>>;
  export default outlines;
}
