import type { Plugin } from '../engine/plugin.ts';
import { defeat } from './defeat.ts';
import { has } from './has.ts';
import { headings } from './headings.ts';
import { make } from './make.ts';
import { melt } from './melt.ts';
import { move } from './move.ts';
import { open } from './open.ts';
import { pull } from './pull.ts';
import { push } from './push.ts';
import { shift } from './shift.ts';
import { sink } from './sink.ts';
import { stop } from './stop.ts';
import { swap } from './swap.ts';
import { tele } from './tele.ts';
import { transform } from './transform.ts';
import { weak } from './weak.ts';
import { win } from './win.ts';
import { you } from './you.ts';

/** Their order never matters. */
export const PLUGINS: readonly Plugin[] = [
  defeat,
  has,
  headings,
  make,
  melt,
  move,
  open,
  pull,
  push,
  shift,
  sink,
  stop,
  swap,
  tele,
  transform,
  weak,
  win,
  you,
];
