import type { Plugin } from '../engine/plugin.ts';
import { become } from './become.ts';
import { bonus } from './bonus.ts';
import { boom } from './boom.ts';
import { broken } from './broken.ts';
import { crowd } from './crowd.ts';
import { defeat1, defeat2 } from './defeat.ts';
import { done } from './done.ts';
import { eat } from './eat.ts';
import { facedBy } from './faced-by.ts';
import { facing } from './facing.ts';
import { fall } from './fall.ts';
import { fear } from './fear.ts';
import { feeling } from './feeling.ts';
import { float1, float2 } from './float.ts';
import { follow } from './follow.ts';
import { group } from './group.ts';
import { has } from './has.ts';
import { headings1, headings2 } from './headings.ts';
import { idle } from './idle.ts';
import { inLine } from './in-line.ts';
import { inert } from './inert.ts';
import { level } from './level.ts';
import { lonely } from './lonely.ts';
import { make } from './make.ts';
import { melt } from './melt.ts';
import { mimic } from './mimic.ts';
import { more } from './more.ts';
import { move1, move2 } from './move.ts';
import { near } from './near.ts';
import { nextTo } from './next-to.ts';
import { nudge } from './nudge.ts';
import { on } from './on.ts';
import { open1, open2 } from './open.ts';
import { phantom } from './phantom.ts';
import { power } from './power.ts';
import { pull } from './pull.ts';
import { push } from './push.ts';
import { reverse } from './reverse.ts';
import { revert } from './revert.ts';
import { safe } from './safe.ts';
import { seeing } from './seeing.ts';
import { shift1, shift2 } from './shift.ts';
import { sink } from './sink.ts';
import { sleep } from './sleep.ts';
import { still } from './still.ts';
import { stop } from './stop.ts';
import { swap1, swap2 } from './swap.ts';
import { tele } from './tele.ts';
import { transform1, transform2 } from './transform.ts';
import { turn } from './turn.ts';
import { weak } from './weak.ts';
import { end, win } from './win.ts';
import { without } from './without.ts';
import { write } from './write.ts';
import { you } from './you.ts';

// Their order never matters. A number after a name is the version that has that form of the word.
const UNCHANGED = [facing, has, lonely, make, melt, near, on, pull, push, sink, stop, tele, weak, win, you];

export const PLUGINS_1: readonly Plugin[] = [
  ...UNCHANGED,
  defeat1,
  float1,
  headings1,
  move1,
  open1,
  shift1,
  swap1,
  transform1,
];

export const PLUGINS_2: readonly Plugin[] = [
  ...UNCHANGED,
  become,
  bonus,
  boom,
  broken,
  crowd,
  defeat2,
  done,
  eat,
  facedBy,
  fall,
  fear,
  feeling,
  float2,
  follow,
  group,
  headings2,
  idle,
  inLine,
  inert,
  level,
  mimic,
  more,
  move2,
  nextTo,
  nudge,
  open2,
  phantom,
  power,
  reverse,
  revert,
  safe,
  seeing,
  shift2,
  sleep,
  still,
  swap2,
  transform2,
  turn,
  end,
  without,
  write,
];
