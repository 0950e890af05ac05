import * as v from 'valibot';
import { attempt, Problem } from '../../../../core/problem.ts';
import { MAIN_SESSION } from '../../../../games/slide/speed/attempts.ts';
import { parseEvent } from '../../../../games/slide/speed/events.ts';
import { defineSetting } from '../../../settings/setting.ts';

const eventName = v.pipe(
  v.string(),
  v.check((name) => !(attempt(() => parseEvent(name)) instanceof Problem)),
);

export const speedSettings = {
  event: defineSetting('slide.event', eventName, '4x4'),
  session: defineSetting('slide.session', v.string(), MAIN_SESSION),
  colouring: defineSetting('slide.colouring', v.picklist(['fringe', 'grids', 'rows', 'plain']), 'fringe'),
  control: defineSetting('slide.control', v.picklist(['tap', 'press', 'hover']), 'press'),
  /** In percent. A mouse crosses a smaller board sooner. */
  scale: defineSetting('slide.scale', v.pipe(v.number(), v.minValue(40), v.maxValue(100)), 100),
  animation: defineSetting('slide.animation', v.boolean(), true),
};
