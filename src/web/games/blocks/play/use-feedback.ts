import { useEffect, useLayoutEffect } from 'preact/hooks';
import { cellsOf, type Piece } from '../../../../games/blocks/pieces.ts';
import type { BlocksEvent, BlocksState } from '../../../../games/blocks/state.ts';
import { catalogue, plural } from '../../../i18n/catalogue.ts';
import { playSound, sounds } from '../../../sound/feedback.ts';
import { announce } from '../../../ui/announce.ts';
import { soundEvent } from '../sound/event-sounds.ts';
import { useMusic } from '../sound/use-music.ts';
import { actionName, blocksText } from '../wording.ts';
import { calloutOf } from './callout.ts';
import type { LocalGame } from './local-game.ts';

const t = catalogue({
  place: {
    en: (kind: string, from: number, to: number) =>
      `${kind}, ${from === to ? `column ${to}` : `columns ${from} to ${to}`}`,
    zh: (kind: string, from: number, to: number) => `${kind}，第 ${from === to ? to : `${from} 到 ${to}`} 列`,
  },
  hint: {
    en: (place: string, keys: string[]) => `Hint: ${place}. ${keys.join(', ')}.`,
    zh: (place: string, keys: string[]) => `提示：${place}。${keys.join('，')}。`,
  },
  incoming: {
    en: (rows: number) => `${plural(rows, 'row')} incoming`,
    zh: (rows: number) => `${rows} 行垃圾即将到来`,
  },
});

const MOVES_PIECE: readonly BlocksEvent['type'][] = ['moved', 'turned', 'held', 'locked', 'undone', 'redone'];

export function placeOf(piece: Piece): string {
  const columns = cellsOf(piece).map(([x]) => x + 1);
  return t.place(piece.kind, Math.min(...columns), Math.max(...columns));
}

/** Speech cannot keep up with a falling piece, so its every move is told only where nothing falls. */
export function spokenOf(event: BlocksEvent, { piece }: BlocksState, isUntimed: boolean): string {
  if (event.type === 'garbageQueued') return t.incoming(event.rows);
  if (isUntimed && piece && MOVES_PIECE.includes(event.type)) return placeOf(piece);
  return calloutOf(event).join(', ');
}

/** Music, sounds and what a screen reader says. */
export function useFeedback(game: LocalGame): void {
  const { play, people } = game;
  useMusic(play.phase.value === 'playing');

  useLayoutEffect(() => {
    const stops = play.events.slice(0, people).map((events, player) =>
      events.listen((event) => {
        soundEvent(event);
        const spoken = spokenOf(event, play.match.peek().states[player], game.isUntimed);
        if (spoken) announce(people > 1 ? `${blocksText.player(player)}: ${spoken}` : spoken);
      }),
    );
    return () => {
      for (const stop of stops) stop();
    };
  }, [game, people]);

  const beat = play.phase.value === 'counting' ? play.beatsLeft.value : 0;
  useEffect(() => {
    if (beat > 0) playSound(sounds.tick);
  }, [beat]);

  const hint = game.hint.value;
  useEffect(() => {
    if (!hint) return;
    playSound(sounds.hint);
    const keys = hint.keys.map((key) => actionName[key]);
    announce(t.hint(placeOf(hint.piece), keys));
  }, [hint]);
}
