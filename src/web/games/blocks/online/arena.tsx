import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { resolveOptions } from '../../../../games/blocks/options.ts';
import { type BlocksEvent, type BlocksState, rulesOf } from '../../../../games/blocks/state.ts';
import type { ArenaProps, Contender } from '../../../play/contender.ts';
import { announce } from '../../../ui/announce.ts';
import { Bar } from '../../../ui/page.tsx';
import { useListener } from '../../../ui/use-listener.ts';
import { geometryOf } from '../draw/geometry.ts';
import type { Steered } from '../input/controls.ts';
import { GestureArea } from '../input/gesture-area.tsx';
import { Pad, wantsPad } from '../input/pad.tsx';
import { useControls } from '../input/use-controls.ts';
import { spokenOf } from '../play/use-feedback.ts';
import { useMedia } from '../play/use-media.ts';
import { PlayerView } from '../player-view.tsx';
import { Scene } from '../scene.tsx';
import { chosenHandling } from '../settings/settings.ts';
import { soundEvent } from '../sound/event-sounds.ts';
import { useMusic } from '../sound/use-music.ts';
import { modeName } from '../wording.ts';
import { describeHouseRules, HouseRules } from './house-rules.tsx';
import '../../../play/layout.css';
import '../play/play-screen.css';

type Props = ArenaProps<BlocksState, BlocksEvent>;

const DRAWN = ['piece', 'field', 'incoming', 'ending'] as const;

/** The only part of the screen that is drawn again for every move. */
function SeatBoard({ seat, bare, seats, driver, beat }: Props & { seat: number; bare?: boolean }): JSX.Element {
  const { name, isPlaying, note, board } = seats[seat];
  const [, setDrawn] = useState(board.view);
  useListener(board.changed, () =>
    setDrawn((drawn) => (DRAWN.every((part) => drawn[part] === board.view[part]) ? drawn : board.view)),
  );
  const clock = useCallback(() => Math.max(driver.timeAt(), 0), [driver]);
  return (
    <PlayerView state={board.view} bare={bare} events={board.events} name={name} clock={isPlaying ? clock : undefined}>
      {beat > 0 && !bare && (
        <b key={beat} class="b-countdown">
          {beat}
        </b>
      )}
      {note && <p class="b-well-note">{note}</p>}
    </PlayerView>
  );
}

/** The player's board, under their control, and the rival's. On an upright screen that shrinks into a corner. */
function OwnSeat(props: Props): JSX.Element {
  const { seats, own, hasBegun, driver } = props;
  const { board, isPlaying } = seats[own];
  const isUpright = useMedia('(orientation: portrait)');
  const isLive = isPlaying && hasBegun;
  const steered = useMemo(
    (): Steered => ({
      move: (_, move, at) => driver.play(move, at),
      command() {},
      get options() {
        return board.view.options;
      },
    }),
    [driver, board],
  );
  const controls = useControls(steered, { people: 1, isSteering: isPlaying });
  useMusic(isLive);
  useListener(board.events, (event) => {
    soundEvent(event);
    const spoken = spokenOf(event, board.view, false);
    if (spoken) announce(spoken);
  });
  useLayoutEffect(() => {
    if (!isLive) return;
    controls.pressHeldAgain(performance.now());
    const onFrame = (): void => {
      frame = requestAnimationFrame(onFrame);
      driver.tick();
    };
    let frame = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(frame);
  }, [driver, controls, isLive]);

  return (
    <div class="b-seat">
      <div class="b-boards">
        <GestureArea controls={controls} player={0} columns={board.view.options.width} events={board.events}>
          <SeatBoard {...props} seat={own} />
        </GestureArea>
        <div class={isUpright ? 'b-rival small' : 'b-rival'}>
          <SeatBoard {...props} seat={1 - own} bare={isUpright} />
        </div>
      </div>
      {wantsPad() && <Pad controls={controls} player={0} rules={rulesOf(board.view).name} isIdle={!isPlaying} />}
    </div>
  );
}

function Arena(props: Props): JSX.Element {
  const { subtitle, score, tools, seats, own, back } = props;
  const { options } = seats[0].board.view;
  const { width, height } = geometryOf(options);
  const actions = (
    <>
      {score}
      {tools && <div class="b-tools">{tools}</div>}
    </>
  );
  return (
    <main class="board-screen">
      <Scene class="b-play">
        <Bar title={modeName[options.mode]} subtitle={subtitle} back={back} actions={actions} />
        <div class={own < 0 ? 'b-arena shared' : 'b-arena alone'} style={{ '--aspect': width / height }}>
          {own < 0 ? (
            seats.map((_, seat) => (
              <div key={seat} class="b-seat">
                <SeatBoard {...props} seat={seat} />
              </div>
            ))
          ) : (
            <OwnSeat {...props} />
          )}
        </div>
      </Scene>
    </main>
  );
}

export const contender: Contender<BlocksState, BlocksEvent> = {
  Arena,
  handling: () => resolveOptions(chosenHandling()),
  HouseRules,
  describe: describeHouseRules,
};
