import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { blocks } from '../../../games/blocks/rules.ts';
import type { BlocksEvent } from '../../../games/blocks/state.ts';
import type { Emitter } from '../../platform/emitter.ts';
import { settings } from '../../settings/general.ts';
import { BoardView, type BoardViewProps } from './board.tsx';
import { calloutOf } from './play/callout.ts';
import { figureName, figureOf, figuresOf, isOnTheClock } from './play/figures.ts';
import './player-view.css';

const SECOND = 1000;
const TENTH = 100;
const CALLOUT_MILLISECONDS = 1400;

/** One more figure, which compares the game with the player's best. */
export interface Pace {
  readonly label: string;
  readonly text: string;
  readonly isAhead?: boolean;
}

interface PlayerViewProps extends BoardViewProps {
  readonly name?: string;
  readonly pace?: Pace;
  /** Reads the match's clock, while that runs on between states. */
  readonly clock?: () => number;
}

function Figures({ state, clock, pace }: Pick<PlayerViewProps, 'state' | 'clock' | 'pace'>): ComponentChildren {
  const [, setTick] = useState(0);
  const tick = isOnTheClock(state.options) ? TENTH : SECOND;
  useEffect(() => {
    const timer = clock && setInterval(() => setTick(Math.floor(clock() / tick)), TENTH / 2);
    return () => clearInterval(timer);
  }, [clock, tick]);
  const time = clock && !state.ending ? clock() : state.time;
  return figuresOf(state.options).map((figures, side) => {
    const shown = figures.filter((figure) => figure !== 'time' || settings.showClock.value);
    return (
      shown.length > 0 && (
        <dl key={side} class={side ? 'b-figures right' : 'b-figures left'}>
          {shown.map((figure) => {
            const text = figureOf(figure, state, time);
            return (
              <div key={figure} style={{ '--letters': text.length }}>
                <dt>{figureName[figure]}</dt>
                <dd>{text}</dd>
              </div>
            );
          })}
          {side === 0 && pace && (
            <div data-ahead={pace.isAhead} style={{ '--letters': pace.text.length }}>
              <dt>{pace.label}</dt>
              <dd>{pace.text}</dd>
            </div>
          )}
        </dl>
      )
    );
  });
}

export function Callout({ events }: { events: Emitter<BlocksEvent> }): ComponentChildren {
  const [shown, setShown] = useState<{ readonly id: number; readonly words: readonly string[] }>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = events.listen((event) => {
      const words = calloutOf(event);
      if (words.length === 0) return;
      // A new level joins the clear that earned it.
      const joins = event.type === 'levelUp';
      setShown((last) => ({ id: (last?.id ?? 0) + 1, words: joins && last ? [...last.words, ...words] : words }));
      clearTimeout(timer);
      timer = setTimeout(() => setShown(undefined), CALLOUT_MILLISECONDS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [events]);
  return (
    shown && (
      <p key={shown.id} class="b-callout" aria-hidden="true">
        {shown.words.slice(0, 4).map((words) => (
          <span key={words}>{words}</span>
        ))}
      </p>
    )
  );
}

/** A `BoardView` with the player's name, figures and the names of clears. Just as passive. It belongs in a `Scene`. */
export function PlayerView({ name, clock, pace, children, ...board }: PlayerViewProps): JSX.Element {
  return (
    <BoardView {...board}>
      {name && <h2 class="b-player-name">{name}</h2>}
      {!board.bare && <Figures state={board.state} clock={clock} pace={pace} />}
      <div class="b-over-well" data-position={blocks.position(board.state)}>
        {board.events && !board.bare && <Callout events={board.events} />}
        {children}
      </div>
    </BoardView>
  );
}
