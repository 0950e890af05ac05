import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Review } from '../../../../core/review.ts';
import type { Board } from '../../../../games/slide/board.ts';
import { MAX_PAIR_CELLS } from '../../../../games/slide/method/distances.ts';
import { problems } from '../../../../games/slide/problems.ts';
import { slide } from '../../../../games/slide/rules.ts';
import { eventOf } from '../../../../games/slide/speed/attempts.ts';
import { stretchesOf } from '../../../../games/slide/speed/splits.ts';
import type { OpenPlay } from '../../../coach/coach.ts';
import { PuzzleReview } from '../../../coach/review/puzzle-review.tsx';
import type { Slip } from '../../../coach/review/review-frame.tsx';
import { catalogue } from '../../../i18n/catalogue.ts';
import { STYLES, type Style } from '../../../play/stage-guide.ts';
import { styleName } from '../../../play/style-choice.tsx';
import { defineSetting } from '../../../settings/setting.ts';
import { Choice } from '../../../ui/controls.tsx';
import { FailurePage } from '../../../ui/states.tsx';
import { METHOD_CELLS } from '../par.ts';
import { stageName } from '../speed/wording.ts';
import { SplitsReview } from './splits-review.tsx';

/** Up to this many, each slip is worth a look of its own. */
const FEW_SLIPS = 4;

const t = catalogue({
  view: { en: 'Judge by', zh: '评判标准' },
  splits: { en: 'Splits', zh: '分段用时' },
});

const reviewStyle = defineSetting('reviewStyle', v.optional(v.picklist(STYLES)), undefined);

type View = 'splits' | Style;

/** Every wrong move loses just two, so a long list of them says nothing. Their sum in each row and column does. */
function gatherByLine(slips: readonly Slip[], { positions, moves, lost }: Review): readonly Slip[] {
  if (slips.length <= FEW_SLIPS) return slips;
  return stretchesOf(positions[0].state as Board, moves).flatMap((stretch) => {
    const own = slips.filter(({ at }) => at >= stretch.from && at < stretch.from + stretch.stm);
    const cost = own.reduce((sum, slip) => sum + slip.cost, 0);
    const label = `${own.some(({ at }) => lost[at] === null) ? '≈' : ''}+${cost}`;
    return own.length > 0 ? { at: own[0].at, cost, label, name: stageName(stretch) } : [];
  });
}

/** What a play can be reviewed by, the most telling first. Nobody plays a large board's shortest way. */
function viewsOf({ record, summary }: OpenPlay): readonly View[] {
  const cells = slide.start(record).tiles.length;
  const event = eventOf(record);
  const splits: View[] = summary.outcome === 'won' && summary.begun ? ['splits'] : [];
  if (cells > MAX_PAIR_CELLS) return splits;
  const usual = reviewStyle.value ?? (cells >= METHOD_CELLS ? 'method' : 'shortest');
  const styles = usual === 'method' && event?.kind !== 'fewest' ? STYLES : STYLES.toReversed();
  if (!event || event.kind === 'fewest') return styles;
  return [...splits, ...styles];
}

export function SlideReview({ play }: { play: OpenPlay }): JSX.Element {
  const [views] = useState(() => viewsOf(play));
  const [view, setView] = useState(views[0]);
  function choose(chosen: View): void {
    setView(chosen);
    if (chosen !== 'splits') reviewStyle.set(chosen);
  }
  const options = views.map((known) => [known, known === 'splits' ? t.splits : styleName[known]] as const);
  const choice = views.length > 1 && (
    <Choice bare label={t.view} options={options} bound={{ value: view, set: choose }} />
  );
  if (!view) return <FailurePage error={problems.tooLargeToJudge({ max: MAX_PAIR_CELLS })} />;
  if (view === 'splits') return <SplitsReview play={play} choice={choice} />;
  return <PuzzleReview play={play} rules={slide} style={view} choice={choice} gather={gatherByLine} />;
}
