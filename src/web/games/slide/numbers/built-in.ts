import { findLevel, levels } from '../../../../games/slide/levels.ts';
import { slide } from '../../../../games/slide/rules.ts';
import { BuiltInLevels } from '../../../levels/level-source.ts';

export const builtIn = new BuiltInLevels(slide, levels, findLevel);
