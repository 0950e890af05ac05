import type { Bilingual } from '../../../../core/language.ts';
import { routes } from '../../../platform/routes.ts';
import type { PlaySource } from '../../../play/source.ts';

export const TRAINER: Bilingual = { en: 'Perfect clears', zh: '全消练习' };
/** How many pieces a position may take. With hold and the previews, all are in sight. */
export const TRAINER_SIZES = [2, 3, 4, 5, 6];
export const FIRST_SIZE = 3;

export const trainerHome = (pieces: number): string => `mode=practice&clear=${pieces}`;

export const trainerPath = (pieces: number): string =>
  routes.game('blocks').to({ mode: 'practice', clear: `${pieces}` });

/** How many pieces its positions take, if the source is the trainer. */
export const trainerSize = ({ home }: PlaySource): number | undefined =>
  TRAINER_SIZES.find((pieces) => home === trainerHome(pieces));
