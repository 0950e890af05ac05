import { findGame } from '../../games/index.ts';
import { inLanguage } from './language.ts';

export const gameName = (id: string): string => inLanguage(findGame(id).name);
