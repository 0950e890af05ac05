import { findLevel, levels } from '../../../games/words/levels/index.ts';
import { words } from '../../../games/words/rules.ts';
import { BuiltInLevels } from '../../levels/level-source.ts';

export const builtIn = new BuiltInLevels(words, levels, findLevel, { teaches: true });
