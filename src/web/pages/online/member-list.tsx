import { Check, Crown, Eye, Feather, UserRoundX, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MemberView } from '../../../protocol/room-notices.ts';
import { isRace } from '../../../protocol/room-settings.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { ListRow } from '../../ui/list-row.tsx';
import type { RoomClient } from './client/room-client.ts';
import type { RoomProps } from './in-room.ts';
import { onlineText } from './wording.ts';

const t = catalogue({
  host: { en: 'Host', zh: '房主' },
  guest: { en: 'guest', zh: '访客' },
  ready: { en: 'Ready', zh: '已准备' },
  notReady: { en: 'Not ready', zh: '未准备' },
  away: { en: 'Away', zh: '暂时离开' },
  remove: { en: 'Remove', zh: '移出' },
  removeWho: { en: (name: string) => `Remove ${name}`, zh: (name: string) => `移出 ${name}` },
  removeText: { en: 'They leave the room, and any match in it.', zh: '对方将离开房间，并退出进行中的对局。' },
  easierFor: { en: (name: string) => `Easier puzzle for ${name}`, zh: (name: string) => `给 ${name} 发让步题` },
});

export function RemoveButton({
  client,
  member,
  name,
}: {
  client: RoomClient;
  member: number;
  name: string;
}): JSX.Element {
  async function remove(): Promise<void> {
    const question = { title: t.removeWho(name), text: t.removeText, action: t.remove, destructive: true };
    if (await askToConfirm(question)) client.send({ type: 'remove', member });
  }
  const isHere = client.room?.members.some(({ id }) => id === member);
  return <Button look="quiet" icon={UserRoundX} label={t.removeWho(name)} disabled={!isHere} onClick={remove} />;
}

function stateOf({ isPresent, plays, isReady, name }: MemberView): [text: string, mark: JSX.Element | string] {
  if (!isPresent) return [t.away, <WifiOff key="away" />];
  if (!plays) return [onlineText.watching, <Eye key="watching" />];
  return isReady ? [t.ready, <Check key="ready" />] : [t.notReady, [...name][0].toUpperCase()];
}

function MemberRow({ client, room, member }: RoomProps & { member: MemberView }): JSX.Element {
  const { id, name, plays, hasHandicap, isSignedIn, isReady, isPresent } = member;
  const [state, mark] = stateOf(member);
  const isOwnRoom = room.host === client.member;
  const mayHaveHandicap = plays && isRace(room.settings) && room.settings.puzzle === '';
  const notes = [state, mayHaveHandicap && hasHandicap && onlineText.handicap, !isSignedIn && t.guest];
  return (
    <ListRow
      picture={
        <span class={isReady && isPresent && plays ? 'o-avatar ready' : 'o-avatar'} aria-hidden="true">
          {mark}
        </span>
      }
      title={
        <span class="o-name">
          <bdi>{name}</bdi>
          {id === room.host && <Crown role="img" aria-label={t.host} />}
          {id === client.member && <i>{onlineText.you}</i>}
        </span>
      }
      note={notes.filter(Boolean).join(' · ')}
    >
      {isOwnRoom && mayHaveHandicap && (
        <Button
          look={hasHandicap ? 'primary' : 'quiet'}
          icon={Feather}
          label={t.easierFor(name)}
          aria-pressed={hasHandicap}
          onClick={() => client.send({ type: 'handicap', member: id, on: !hasHandicap })}
        />
      )}
      {isOwnRoom && id !== client.member && <RemoveButton client={client} member={id} name={name} />}
    </ListRow>
  );
}

/** More than these are set closely, by the style sheet. */
const FEW = 8;

export function MemberList({ client, room }: RoomProps): JSX.Element {
  // In a class, nobody has to search for their own name.
  const isClass = room.members.length > FEW;
  const rank = ({ id, plays }: MemberView): number => (isClass && id === client.member ? 0 : plays ? 1 : 2);
  const inOrder = room.members.toSorted((one, other) => rank(one) - rank(other));
  return (
    <ul class="panel o-members">
      {inOrder.map((member) => (
        <MemberRow key={member.id} client={client} room={room} member={member} />
      ))}
    </ul>
  );
}
