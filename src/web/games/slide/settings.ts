import * as v from 'valibot';
import { MAX_SIDE, MIN_SIDE } from '../../../games/slide/board.ts';
import { defineSetting } from '../../settings/setting.ts';
import { FIRST_THEME } from './pictures.ts';

const side = v.pipe(v.number(), v.integer(), v.minValue(MIN_SIDE), v.maxValue(MAX_SIDE));

export const slideSettings = {
  size: defineSetting('slide.size', v.object({ width: side, height: side }), { width: 3, height: 3 }),
  theme: defineSetting('slide.theme', v.string(), FIRST_THEME),
  /** For each theme, the pictures dealt since it was last shuffled. */
  seen: defineSetting('slide.seen', v.record(v.string(), v.array(v.string())), {}),
  numbers: defineSetting('slide.numbers', v.boolean(), false),
  keysMoveGap: defineSetting('slide.keysMoveGap', v.boolean(), false),
};
