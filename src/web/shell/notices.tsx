import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { catalogue } from '../i18n/catalogue.ts';
import { common } from '../i18n/common.ts';
import { ExportButton } from '../pages/settings/export-button.tsx';
import { address } from '../platform/address.ts';
import { isInChatApp } from '../platform/install.ts';
import { boardsOnScreen } from '../platform/playing.ts';
import { wasSetAside } from '../storage/set-aside.ts';
import { retryWrites, storageTrouble } from '../storage/writes.ts';
import { syncStatus } from '../sync/status.ts';
import { Button } from '../ui/button.tsx';
import { toast } from '../ui/toast.ts';
import { useLoading } from '../ui/use-loading.ts';
import { applyUpdate, waitingUpdate } from './update.ts';

const t = catalogue({
  full: {
    en: 'Not saved: this device is out of space. Free some, or export your games.',
    zh: '未能保存：设备空间不足。请清理空间，或先导出进度。',
  },
  unavailable: {
    en: 'Not saved: this browser is refusing storage. Export your games before you leave.',
    zh: '未能保存：浏览器不允许存储数据。离开前请先导出进度。',
  },
  setAside: {
    en: 'A damaged save could not be opened. It was set aside, and goes into your backups.',
    zh: '有一份存档已损坏，无法打开。它已另行保留，导出备份时会一并带上。',
  },
  signedOut: { en: 'Not syncing: your session has ended.', zh: '登录已失效，同步已暂停。' },
  deleted: { en: 'Your account was deleted. Its games are still here.', zh: '你的账号已被删除，它的进度还在本机。' },
  updateReady: { en: 'A new version is ready.', zh: '新版本已就绪。' },
  update: { en: 'Update', zh: '更新' },
  busy: {
    en: 'A game is open in another tab, or not saved yet. Update after that.',
    zh: '另一个标签页还在游戏中，或有进度尚未保存。请稍后再更新。',
  },
});

const hasDamage = signal(false);
wasSetAside.listen(() => {
  hasDamage.value = true;
});

function Notice({ text, children }: { text: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice" role="alert">
      <p>{text}</p>
      {children}
    </div>
  );
}

function InChatApp(): JSX.Element | null {
  const loading = useLoading('', () => import('./chat-app-notice.tsx'));
  return loading.status === 'ready' ? <loading.value.ChatAppNotice /> : null;
}

export function Notices(): JSX.Element {
  const { state } = syncStatus.value;
  const mayTellOfAccount = boardsOnScreen.value === 0 && address.value.path !== '/account';
  const dismissDamage = (): void => {
    hasDamage.value = false;
  };
  return (
    <>
      {isInChatApp() && <InChatApp />}
      {storageTrouble.value && (
        <Notice text={t[storageTrouble.value]}>
          <ExportButton />
          <Button onClick={retryWrites}>{common.retry}</Button>
        </Notice>
      )}
      {hasDamage.value && (
        <Notice text={t.setAside}>
          <Button onClick={dismissDamage}>{common.close}</Button>
        </Notice>
      )}
      {state === 'deleted' && mayTellOfAccount && (
        <Notice text={t.deleted}>
          <Button to="/account">{common.account}</Button>
        </Notice>
      )}
      {state === 'signedOut' && mayTellOfAccount && (
        <Notice text={t.signedOut}>
          <Button to="/account">{common.signIn}</Button>
        </Notice>
      )}
      {waitingUpdate.value && boardsOnScreen.value === 0 && (
        <Notice text={t.updateReady}>
          <Button look="primary" onClick={async () => (await applyUpdate()) || toast(t.busy)}>
            {t.update}
          </Button>
        </Notice>
      )}
    </>
  );
}
