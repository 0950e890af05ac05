import {
  BookOpen,
  ChartSpline,
  Clapperboard,
  GraduationCap,
  Keyboard,
  RefreshCw,
  Share2,
  Shuffle,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { shownAs } from '../../games/index.ts';
import { common } from '../i18n/common.ts';
import { reviewPath } from '../platform/play-paths.ts';
import { routes } from '../platform/routes.ts';
import { settings } from '../settings/general.ts';
import { type Bound, Switch } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Menu } from '../ui/menu.tsx';
import type { Assistant } from './assistant.ts';
import { dealAnother } from './deal-another.ts';
import { KeysDialog } from './keys-dialog.tsx';
import { leaderboardsItem } from './leaderboards.ts';
import type { GameParts, Place } from './puzzle-parts.ts';
import type { PuzzlePlay } from './puzzle-play.ts';
import { SharePlay } from './share-play.tsx';
import type { Style } from './stage-guide.ts';
import { StyleChoice } from './style-choice.tsx';
import { warmthText } from './warmth.tsx';
import { playText } from './wording.ts';

export type DialogName = 'menu' | 'share' | 'keys' | 'help';

interface PuzzleDialogsProps {
  readonly name: DialogName;
  readonly place: Place;
  readonly play: PuzzlePlay;
  readonly assistant: Assistant;
  readonly game: GameParts;
  readonly showsWarmth: Bound<boolean>;
  open(name: DialogName | undefined): void;
}

function MoreMenu({ play, assistant, game, showsWarmth, open }: PuzzleDialogsProps): JSX.Element {
  const isWon = play.isWon.value;
  const { hasMethod, style } = assistant.guide;
  const showsWay = !assistant.hidesSolution;
  function setStyle(chosen: Style): void {
    assistant.dismiss();
    style.set(chosen);
  }
  const items = [
    !isWon && showsWay && { icon: Clapperboard, label: playText.demo, run: () => assistant.demo() },
    isWon && { icon: ChartSpline, label: playText.review, to: reviewPath(play.record.value.id) },
    play.isAssisted.value && { icon: RefreshCw, label: playText.freshAttempt, run: () => play.tryAgain() },
    play.session.source.isEndless && { icon: Shuffle, label: playText.another, run: () => dealAnother(play) },
    ...(game.menuItems ?? []),
    { icon: GraduationCap, label: common.learn, to: routes.learn.to({ game: play.rules.id }) },
    leaderboardsItem(shownAs(play.record.value)),
    { icon: Keyboard, label: playText.keys, run: () => open('keys') },
    { icon: Share2, label: common.share, run: () => open('share') },
    { icon: BookOpen, label: common.help, run: () => open('help') },
  ];
  return (
    <Menu title={playText.more} items={items} onClose={() => open(undefined)}>
      <div>
        {showsWay && hasMethod && <StyleChoice label={playText.hint} bound={{ value: style.value, set: setStyle }} />}
        {showsWay && <Switch label={warmthText.title} note={warmthText.note} bound={showsWarmth} />}
        <Switch label={common.sound} bound={settings.sound} />
        <Switch label={common.showClock} bound={settings.showClock} />
        {game.menuSettings}
      </div>
    </Menu>
  );
}

/** "More", and the dialogs that it leads to. */
export function PuzzleDialogs(props: PuzzleDialogsProps): JSX.Element {
  const { name, place, play, game, open } = props;
  const close = (): void => open(undefined);
  switch (name) {
    case 'menu':
      return <MoreMenu {...props} />;
    case 'keys':
      return <KeysDialog onClose={close}>{game.keySettings}</KeysDialog>;
    case 'share':
      return <SharePlay play={play} place={place} game={game} onClose={close} />;
    case 'help':
      return (
        <Dialog look="wide" title={common.help} onClose={close}>
          {game.help}
        </Dialog>
      );
  }
}
