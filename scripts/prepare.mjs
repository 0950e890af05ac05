// npm runs this before it packs the project or installs it from git, sometimes without the tools that build it.
import { ensureBuilt, ensureInstalled, stop } from './toolchain.mjs';

// `ensureInstalled` runs npm, which runs this again.
if (!process.env.FEWMOVES_INSTALLING) {
  ensureInstalled(['--ignore-scripts']);
  if (!ensureBuilt()) stop('The build failed: see above.');
}
