import * as v from 'valibot';
import { defineSetting } from './setting.ts';

export const settings = {
  theme: defineSetting('theme', v.picklist(['light', 'dark', 'system']), 'light'),
  language: defineSetting('language', v.picklist(['system', 'zh', 'en']), 'system'),
  textSize: defineSetting('textSize', v.picklist(['normal', 'large', 'larger']), 'normal'),
  sound: defineSetting('sound', v.boolean(), true),
  vibration: defineSetting('vibration', v.boolean(), true),
  showClock: defineSetting('showClock', v.boolean(), true),
};
