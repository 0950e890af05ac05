import type { MatchView, RoomView } from '../../../protocol/room-notices.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import type { LiveRound } from './client/live-round.ts';
import type { RoomClient } from './client/room-client.ts';
import { leaveStay } from './stay.ts';
import { onlineText } from './wording.ts';

const t = catalogue({
  leave: { en: 'Leave', zh: '离开' },
  leaveTitle: { en: 'Leave the match?', zh: '要离开对局吗？' },
  leaveText: { en: 'It counts as a loss. The game goes on while you decide.', zh: '现在离开就算输。对局不会暂停。' },
  giveUpTitle: { en: 'Give up this round?', zh: '本局认输吗？' },
  giveUpText: { en: 'The game goes on while you decide.', zh: '对局不会暂停。' },
});

export interface RoomProps {
  readonly client: RoomClient;
  readonly room: RoomView;
}

/** What every screen of a match is given. */
export interface MatchProps extends RoomProps {
  readonly match: MatchView;
  /** The one on show, which for a few seconds is the one that has just ended. */
  readonly round: LiveRound;
  /** The time of the latest round. */
  readonly seconds: number;
  /** The number that the countdown shows, or 0. */
  readonly beat: number;
}

export async function askToLeave({ hasStake }: RoomClient): Promise<void> {
  const question = { title: t.leaveTitle, text: t.leaveText, action: t.leave, destructive: true };
  if (!hasStake || (await askToConfirm(question))) leaveStay();
}

export async function askToGiveUp(client: RoomClient, { view }: LiveRound): Promise<void> {
  const question = { title: t.giveUpTitle, text: t.giveUpText, action: onlineText.giveUp, destructive: true };
  if (await askToConfirm(question)) client.send({ type: 'resign', round: view.id });
}
