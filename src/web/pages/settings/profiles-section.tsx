import { Pencil, Trash2, UserRound, UserRoundPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { href } from '../../platform/address.ts';
import { profileId } from '../../storage/database.ts';
import { addPlayer } from '../../storage/new-profile.ts';
import { choosePlayer, FIRST_PROFILE } from '../../storage/opening.ts';
import { isNameTaken, MAX_PROFILE_NAME } from '../../storage/player-names.ts';
import { deletePlayer, listProfiles, type Profile, renamePlayer } from '../../storage/profiles.ts';
import { useStored } from '../../storage/use-stored.ts';
import { writesSettled } from '../../storage/writes.ts';
import { askForName, askToDelete } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { ListRow } from '../../ui/list-row.tsx';
import { Section } from '../../ui/page.tsx';
import { parentAllows } from '../parents/guard.ts';
import { forgetLimits } from '../parents/store.ts';
import { nameOf } from './player-name.ts';

const t = catalogue({
  players: { en: 'Players', zh: '玩家' },
  about: { en: 'Each has their own games', zh: '各有各的进度' },
  playing: { en: 'Playing now', zh: '当前玩家' },
  switchTo: { en: 'Switch', zh: '切换' },
  add: { en: 'Add a player', zh: '添加玩家' },
  name: { en: 'Name', zh: '名字' },
  taken: { en: 'Another player has this name.', zh: '已有同名的玩家。' },
  deleteTitle: { en: (name: string) => `Delete ${name}?`, zh: (name: string) => `删除“${name}”？` },
  deleteText: {
    en: 'Their games, levels and settings will be removed from this device for good.',
    zh: '该玩家的进度、关卡和设置将从本机永久删除。',
  },
});

async function switchTo({ id }: Profile): Promise<void> {
  if (!(await parentAllows())) return;
  await writesSettled();
  choosePlayer(id);
  location.assign(href('/'));
}

async function remove(profile: Profile): Promise<void> {
  const isWanted =
    (await parentAllows(profile.id)) && (await askToDelete(t.deleteTitle(nameOf(profile)), t.deleteText));
  if (isWanted && (await deletePlayer(profile.id))) forgetLimits(profile.id);
}

export function ProfilesSection(): JSX.Element {
  const profiles = useStored('profiles', listProfiles) ?? [];

  /** Renames `profile`, or without one adds a player. */
  async function name(title: string, profile?: Profile): Promise<void> {
    const others = profiles.filter((other) => other !== profile).map((other) => other.name);
    const typed = await askForName({
      title,
      label: t.name,
      initial: profile?.name,
      maxLength: MAX_PROFILE_NAME,
      objection: (wanted) => (isNameTaken(wanted, others) ? t.taken : undefined),
    });
    if (typed !== undefined) await (profile ? renamePlayer(profile.id, typed) : addPlayer(typed));
  }

  return (
    <Section title={t.players} aside={t.about}>
      <ul class="panel">
        {profiles.map((profile) => (
          <ListRow
            key={profile.id}
            picture={<UserRound aria-hidden="true" />}
            title={nameOf(profile)}
            note={profile.id === profileId && t.playing}
          >
            {profile.id !== profileId && <Button onClick={() => switchTo(profile)}>{t.switchTo}</Button>}
            <Button look="quiet" icon={Pencil} label={common.rename} onClick={() => name(common.rename, profile)} />
            {profile.id !== profileId && profile.id !== FIRST_PROFILE && (
              <Button look="quiet" icon={Trash2} label={common.delete} onClick={() => remove(profile)} />
            )}
          </ListRow>
        ))}
      </ul>
      <Button icon={UserRoundPlus} onClick={async () => (await parentAllows()) && name(t.add)}>
        {t.add}
      </Button>
    </Section>
  );
}
