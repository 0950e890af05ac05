import type { PlayRecord } from '../../core/record.ts';
import { shownAs } from '../../games/index.ts';
import { routes } from './routes.ts';

/** Opens a stored play, to carry on with it. */
export const resumePath = (play: Pick<PlayRecord, 'id' | 'game' | 'options'>): string =>
  routes.game(shownAs(play)).to({ play: play.id });

export const replayPath = (id: string): string => routes.history.to({ play: id });

/** A file's record may be an earlier copy of a stored play, so its id alone does not say which is meant. */
export const openedFilePath = (id: string): string => routes.history.to({ play: id, file: true });

export const reviewPath = (id: string): string => routes.history.to({ play: id, review: true });
