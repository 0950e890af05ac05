import { KeyRound, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { catalogue } from '../../i18n/catalogue.ts';
import { navigate } from '../../platform/address.ts';
import { onLeaving } from '../../play/leaving.ts';
import { profileId } from '../../storage/database.ts';
import { listProfiles } from '../../storage/profiles.ts';
import { useStored } from '../../storage/use-stored.ts';
import { ask, askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { toast } from '../../ui/toast.ts';
import { nameOf } from '../settings/player-name.ts';
import { applyLimits } from './keeper.tsx';
import { removePin } from './pin.ts';
import { NewPinForm, PinForm } from './pin-form.tsx';
import { PlayerLimits } from './player-limits.tsx';
import { forgetAllLimits } from './store.ts';
import { parentsText } from './wording.ts';

const t = catalogue({
  about: {
    en: 'Set each player’s minutes a day, a reminder to rest, and which games they see.',
    zh: '为每位玩家设置每天能玩多久、多久休息一次，以及能看到哪些游戏。',
  },
  whose: { en: 'Limits for', zh: '给谁设置' },
  notALock: { en: 'A household rule, not a lock', zh: '这是家里的约定，不是一把锁' },
  holds: {
    en: 'A player with limits needs the PIN to switch, add or delete a player, and to sign in or out. Importing a backup changes no limit.',
    zh: '有限制的玩家要切换、添加或删除玩家，登录或退出账号，都需要家长密码。导入备份不会改变任何限制。',
  },
  ends: {
    en: 'Limits hold only in this browser, on this device. Another browser, a private window, a changed clock or clearing the site’s data gets round them, so agree on them together. For a real lock, use the device’s own parental controls.',
    zh: '限制只在这台设备的这个浏览器里有效。换浏览器、用无痕窗口、改时间或清除网站数据都能绕开，所以最好和孩子商量着定。需要真正锁住，请用设备自带的家长控制。',
  },
  forgotten: {
    en: 'If you forget the PIN, ask for a reset where it is entered. After 24 hours you can choose a new one, and nothing is lost.',
    zh: '忘记密码时，在输入密码的地方申请重置，24 小时后就能设置新密码，什么都不会丢。',
  },
  change: { en: 'Change the PIN', zh: '修改密码' },
  changed: { en: 'The PIN is changed.', zh: '密码已修改。' },
  remove: { en: 'Remove all limits', zh: '取消全部限制' },
  removeText: {
    en: "This removes the PIN and every player's limits from this device. Their games stay.",
    zh: '将删除本机的家长密码和所有玩家的限制，进度不受影响。',
  },
});

async function changePin(): Promise<void> {
  const isChanged = await ask<boolean>((answer) => (
    <Dialog title={t.change} onClose={() => answer(false)}>
      <NewPinForm onDone={() => answer(true)} />
    </Dialog>
  ));
  if (isChanged) toast(t.changed);
}

async function removeAll(): Promise<void> {
  if (!(await askToConfirm({ title: t.remove, text: t.removeText, action: t.remove, destructive: true }))) return;
  forgetAllLimits();
  removePin();
  applyLimits();
  navigate('/settings', { replace: true });
}

function Unlocked(): JSX.Element {
  const profiles = useStored('profiles', listProfiles) ?? [];
  const [profile, setProfile] = useState(profileId);
  return (
    <>
      {profiles.length > 0 && (
        <Choice<string>
          label={t.whose}
          options={profiles.map((player) => [player.id, nameOf(player)] as const)}
          bound={{ value: profile, set: setProfile }}
        />
      )}
      <PlayerLimits key={profile} profile={profile} />
      <div class="row wrap">
        <Button icon={KeyRound} onClick={changePin}>
          {t.change}
        </Button>
        <Button icon={Trash2} onClick={removeAll}>
          {t.remove}
        </Button>
      </div>
    </>
  );
}

export function ParentsPage(): JSX.Element {
  const [isUnlocked, setUnlocked] = useState(false);
  // A tab that a parent left open is not left unlocked.
  useEffect(() => onLeaving(() => setUnlocked(false)), []);
  return (
    <Page title={parentsText.title} back="/settings" narrow>
      {isUnlocked ? (
        <Unlocked />
      ) : (
        <div class="panel stack">
          <p>{t.about}</p>
          <PinForm onDone={() => setUnlocked(true)} />
        </div>
      )}
      <Section title={t.notALock}>
        {[t.ends, t.holds, t.forgotten].map((text) => (
          <p key={text} class="muted">
            {text}
          </p>
        ))}
      </Section>
    </Page>
  );
}
