import type { Piece } from '../engine/board.ts';
import { BY_PLACE } from '../engine/habit.ts';
import { EMPTY, LEVEL, trait, WAIT } from '../engine/lexicon.ts';
import type { Cause, Plugin, Requests } from '../engine/plugin.ts';
import { timesNamed, type View } from '../engine/view.ts';
import { becomings } from './become.ts';
import { headingOf } from './headings.ts';
import { writtenBy } from './write.ts';

const IS = trait('IS');
const YOU = trait('YOU');
const WIN = trait('WIN');
const END = trait('END');
const DEFEAT = trait('DEFEAT');
const HOT = trait('HOT');
const MELT = trait('MELT');
const OPEN = trait('OPEN');
const SHUT = trait('SHUT');
const WEAK = trait('WEAK');
const SINK = trait('SINK');
const BOOM = trait('BOOM');
const BONUS = trait('BONUS');
const EAT = trait('EAT');

/** The units with a property that the level touches. */
const touched = (view: View, property: number): readonly Piece[] =>
  view.all(property).filter((piece) => view.onSameLayer(view.level, piece));

/** Whether the level has a property, or touches a unit that has. */
const meets = (view: View, property: number): boolean =>
  view.is(view.level, property) || touched(view, property).length > 0;

function isEaten(view: View): boolean {
  const eaters = view.subjects(EAT).filter((eater) => view.onSameLayer(view.level, eater));
  return eaters.some((eater) => timesNamed(view.targets(eater, EAT), LEVEL) > 0);
}

/** What would destroy the level now. */
function perilOf(view: View): Cause | undefined {
  const is = (property: number): boolean => view.is(view.level, property);
  if (is(YOU) && meets(view, DEFEAT)) return 'defeat';
  if (is(WEAK) && view.touching(view.level).length > 0) return 'weak';
  if (is(SINK) && view.touching(view.level).length > 0) return 'sink';
  if (is(BOOM) && view.touching(view.level).length > 0) return 'boom';
  if (is(MELT) && meets(view, HOT)) return 'melt';
  if ((is(OPEN) && meets(view, SHUT)) || (is(SHUT) && meets(view, OPEN))) return 'open';
  if (is(BONUS) && meets(view, YOU)) return 'bonus';
  return isEaten(view) ? 'eat' : undefined;
}

/** What a level that survives does to the units that it touches. */
function harm(view: View, ask: Requests): void {
  const { level } = view;
  const destroys = (property: number, cause: Cause, victims: () => readonly Piece[]): void => {
    if (view.is(level, property)) for (const piece of victims()) ask.destroy(piece, cause);
  };
  destroys(DEFEAT, 'defeat', () => touched(view, YOU));
  destroys(HOT, 'melt', () => touched(view, MELT));
  destroys(SINK, 'sink', () => view.touching(level));
  destroys(BOOM, 'boom', () => view.touching(level));
  destroys(OPEN, 'open', () => touched(view, SHUT));
  destroys(SHUT, 'open', () => touched(view, OPEN));
  if (!view.book.may(LEVEL, EAT)) return;
  const food = view.targets(level, EAT);
  for (const piece of view.touching(level)) if (timesNamed(food, piece.noun) > 0) ask.destroy(piece, 'eat');
}

function isWon(view: View, ask: Requests): boolean {
  const { level } = view;
  const survives = (piece: Piece): boolean => !ask.isDoomed(piece);
  const isGoal = view.is(level, WIN) || view.is(level, END);
  if (view.is(level, YOU)) return isGoal || [WIN, END].some((goal) => touched(view, goal).some(survives));
  return isGoal && touched(view, YOU).some(survives);
}

function face(view: View, ask: Requests, facing: number): void {
  if (facing !== view.board.memory.facing && !view.isResting(view.level)) ask.remember({ facing });
}

/** The board as a unit. Objects called `level` follow the same rules as any other object. */
export const level: Plugin = {
  words: ['LEVEL'],
  isWatchful: true,
  habits: { LEVEL: BY_PLACE },
  start(view, ask) {
    if (view.input !== WAIT && view.is(view.level, YOU)) face(view, ask, view.input);
  },
  checks: {
    heading(view, ask) {
      const facing = headingOf(view, view.level, view.board.memory.facing);
      face(view, ask, facing);
    },
    level(view, ask) {
      const peril = view.isShielded(view.level) ? undefined : perilOf(view);
      if (peril) return ask.destroyLevel(peril);
      harm(view, ask);
      if (isWon(view, ask)) ask.win();
    },
    levelTransform(view, ask) {
      const { granted, denied } = view.targets(view.level, IS);
      if (granted.includes(LEVEL)) return;
      const targets = [...granted, ...becomings(view, view.level).granted].filter((noun) => noun !== LEVEL);
      const kinds = [
        ...targets.flatMap((noun) => view.kindsFor(view.level, noun, denied)),
        ...writtenBy(view, view.level),
      ];
      if (denied.includes(LEVEL) || targets.includes(EMPTY)) ask.destroyLevel('level');
      else if (kinds.length > 0) ask.endLevel(kinds);
    },
  },
};
