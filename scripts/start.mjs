// `npm start [-- ARGUMENTS]`: installs and builds what is stale, then is the `fewmoves` command.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt, ensureInstalled, ROOT, stop } from './toolchain.mjs';

ensureInstalled();
if (!ensureBuilt()) stop('The build failed: see above.');

// npm moves to the project's folder, but a path in the arguments is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
// In this process, so that Ctrl+C and the exit code need no passing on.
await import(pathToFileURL(join(ROOT, 'dist/node/fewmoves.js')).href);
