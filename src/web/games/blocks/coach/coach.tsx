import { titleOfOrigin } from '../../../../core/record.ts';
import type { Summary } from '../../../../core/replay.ts';
import { handlingMove } from '../../../../games/blocks/handling-move.ts';
import { variantOf } from '../../../../games/blocks/home.ts';
import { resolveOptions } from '../../../../games/blocks/options.ts';
import { type BlocksState, rulesOf } from '../../../../games/blocks/state.ts';
import { isComparable } from '../../../../games/blocks/variants.ts';
import type { Category, Coach, Measure } from '../../../coach/coach.ts';
import { timeToWin } from '../../../coach/measures.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { formatCount } from '../../../i18n/format.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { titleOf } from '../menu/variants.ts';
import { figureName } from '../play/figures.ts';
import { aimOfPlay, resultValue } from '../scores/ranking.ts';
import { chosenHandling } from '../settings/settings.ts';
import { aspectOf, FramedBoard } from './board.tsx';
import { Review } from './review.tsx';
import { Study } from './study.tsx';

const t = catalogue({
  custom: { en: (mode: string) => `${mode}, custom`, zh: (mode: string) => `${mode}（自定义）` },
  faults: { en: 'Faults a piece', zh: '每块多余按键' },
});

/** A rate over fewer pieces is luck. */
const FEWEST_PIECES = 10;

function categoryOf(summary: Summary): Category {
  const options = resolveOptions(summary.options);
  const imported = options.imported && titleOfOrigin(summary.origin);
  if (imported) return { key: `imported ${imported}`, name: imported, isMixed: true };
  const rivals = options.mode === 'versus' && titleOfOrigin(summary.origin);
  if (rivals) return { key: `versus ${rivals}`, name: rivals, isMixed: true, isContest: true };
  const name = inLanguage(titleOf(options));
  const key = options.bot ? 'bot' : variantOf(options).replace('mode=', '');
  if (options.mode === 'versus') return { key, name, isMixed: true, isContest: true };
  if (summary.players > 1 || options.mode === 'practice') return { key, name, isMixed: true };
  return isComparable(options) && summary.origin.kind === 'dealt'
    ? { key, name }
    : { key: `${key}-custom`, name: t.custom(name), isMixed: true };
}

function rate(label: string, better: Measure['better'], of: (summary: Summary) => number): Measure {
  return {
    label,
    better,
    isUniversal: true,
    of: (summary) => (summary.totals.pieces >= FEWEST_PIECES ? of(summary) : undefined),
    format: (value) => value.toFixed(2),
  };
}

const resultFor = (aim: ReturnType<typeof aimOfPlay>) => (summary: Summary) =>
  aimOfPlay(summary.options) === aim ? resultValue(summary) : undefined;

function measures(): Measure[] {
  const time = timeToWin();
  return [
    { ...time, of: resultFor('speed') },
    { ...time, label: figureName.lasted, better: 'higher', of: resultFor('life') },
    { label: figureName.dug, better: 'higher', of: resultFor('dug'), format: (rows) => formatCount(Math.round(rows)) },
    {
      label: figureName.score,
      better: 'higher',
      of: (summary) => (aimOfPlay(summary.options) === 'score' ? summary.totals.score : undefined),
      format: (score) => formatCount(Math.round(score)),
    },
    rate(figureName.pps, 'higher', ({ totals, milliseconds }) => (1000 * totals.pieces) / milliseconds),
    rate(t.faults, 'lower', ({ totals }) => totals.faults / totals.pieces),
  ];
}

export const coach: Coach<BlocksState> = {
  Board: ({ state }) => <FramedBoard state={state} />,
  aspect: aspectOf,
  categoryOf,
  measures,
  figures: ({ score, lines }) => [
    [figureName.score, score],
    [figureName.lines, lines],
  ],
  canStudy: (state) => rulesOf(state).name === 'modern',
  Study,
  // An imported game has no handling but the default, which is nobody's who comes from another site.
  handOver: ({ options }) => (options.imported ? [handlingMove(resolveOptions(chosenHandling()))] : []),
  Review,
};
