import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { rulesOf } from '../../../../games/blocks/state.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { ClearPanel } from '../clear/panel.tsx';
import { geometryOf } from '../draw/geometry.ts';
import type { Controls } from '../input/controls.ts';
import { GestureArea } from '../input/gesture-area.tsx';
import { Pad, wantsPad } from '../input/pad.tsx';
import { PlayerView } from '../player-view.tsx';
import type { Best } from '../scores/best.ts';
import { blocksText } from '../wording.ts';
import type { LocalGame } from './local-game.ts';
import { BOT_SEAT } from './match-play.ts';
import { seatName } from './seats.ts';
import { useMedia } from './use-media.ts';
import { usePace } from './use-pace.ts';

const t = catalogue({
  out: { en: 'Out', zh: '出局' },
  stuck: { en: 'No room. Undo, or restart.', zh: '放不下了。请撤销或重来。' },
  fault: { en: 'Finesse fault', zh: '多按了键' },
});

/** A board this narrow can rise between the title and the tools. The style sheet leaves it that much room. */
const NARROW_ASPECT = 0.76;

interface SeatViewProps {
  readonly game: LocalGame;
  readonly player: number;
  readonly bare?: boolean;
  readonly best?: Best;
}

/** The only part of the screen that is drawn again for every move. */
function SeatView({ game, player, bare, best }: SeatViewProps): JSX.Element {
  const { play } = game;
  const state = play.match.value.states[player];
  const phase = play.phase.value;
  const hint = game.hint.value;
  const pace = usePace(play.record.id, state, best);
  const clock = useCallback(() => play.timeAt(performance.now()), [play]);
  return (
    <PlayerView
      state={state}
      bare={bare}
      pace={pace}
      events={play.events[player]}
      hint={hint?.piece}
      name={game.people > 1 || player === BOT_SEAT ? seatName(state.options, player) : undefined}
      clock={phase === 'playing' ? clock : undefined}
    >
      {phase === 'counting' && !bare && (
        <b key={play.beatsLeft.value} class="b-countdown">
          {play.beatsLeft.value}
        </b>
      )}
      {!state.piece && phase !== 'over' && <p class="b-well-note">{state.ending ? t.out : t.stuck}</p>}
      {phase === 'counting' && game.hasFaulted.value && (
        <p class="b-well-note" role="alert">
          {t.fault}
        </p>
      )}
      {hint?.hold && state.canHold && <p class="b-well-note">{blocksText.holdFirst}</p>}
      {state.options.mode === 'practice' && <ClearPanel game={game} />}
    </PlayerView>
  );
}

/** The boards and their pads. On an upright or a low screen the bot's board shrinks into a corner of the player's. */
export function Arena({ game, controls, best }: { game: LocalGame; controls: Controls; best?: Best }): JSX.Element {
  const { play, people } = game;
  const { options } = play;
  const isCramped = useMedia('(orientation: portrait), (max-height: 30rem)');
  const hasBot = options.bot > 0;
  const { width, height } = geometryOf(options);
  const rules = rulesOf(play.match.peek().states[0]).name;
  const aspect = width / height;
  const kind = people > 1 ? 'shared' : aspect > NARROW_ASPECT ? 'alone' : 'alone narrow';
  return (
    <div class={`b-arena ${kind}`} style={{ '--aspect': aspect }}>
      {Array.from({ length: people }, (_, player) => (
        <section key={player} class="b-seat" aria-label={seatName(options, player)}>
          <div class="b-boards">
            <GestureArea controls={controls} player={player} columns={options.width} events={play.events[player]}>
              <SeatView game={game} player={player} best={best} />
            </GestureArea>
            {hasBot && (
              <div class={isCramped ? 'b-rival small' : 'b-rival'}>
                <SeatView game={game} player={BOT_SEAT} bare={isCramped} />
              </div>
            )}
          </div>
          {wantsPad() && <Pad controls={controls} player={player} rules={rules} isIdle={!game.isLive} />}
        </section>
      ))}
    </div>
  );
}
