import { editions, findGame } from '../../games/index.ts';
import { inLanguage } from './language.ts';

/** The name of a game or of an edition. */
export const gameName = (id: string): string =>
  inLanguage((editions.find((edition) => edition.id === id) ?? findGame(id)).name);
