import { Archive, House, LockKeyhole, MoonStar } from 'lucide-preact';
import type { JSX } from 'preact';
import { catalogue } from '../../i18n/catalogue.ts';
import { common, errorText } from '../../i18n/common.ts';
import { limitProblems } from '../../settings/put-away.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { askParent } from './ask-parent.tsx';
import { PinForm } from './pin-form.tsx';
import { MORE_MINUTES, parentsText } from './wording.ts';

const t = catalogue({
  putAway: { en: 'Put away for now', zh: '先收起来了' },
  done: { en: "That's all for today", zh: '今天就玩到这里' },
  saved: {
    en: 'Well played! Your game is saved just as you left it, and will be waiting for you tomorrow.',
    zh: '玩得真不错！进度都存好了，明天可以接着玩。',
  },
  account: {
    en: 'Signing in or out changes the player, so it takes a parent. A new account keeps these limits. For any other, set limits after signing in.',
    zh: '登录或退出会换成别的玩家，需要家长来操作。新注册的账号会沿用现在的限制；登录已有的账号后，请给它另外设置。',
  },
});

const HomeButton = (): JSX.Element => (
  <Button look="primary" icon={House} to="/">
    {common.home}
  </Button>
);

export function PutAway(): JSX.Element {
  return (
    <Page title={t.putAway} narrow>
      <Empty icon={Archive} text={errorText(limitProblems.hidden())}>
        <HomeButton />
      </Empty>
    </Page>
  );
}

export function TimeUp({ onMore }: { onMore(): void }): JSX.Element {
  return (
    <Page title={t.done} narrow>
      <div class="time-up" role="alert">
        <Empty icon={MoonStar} text={t.saved}>
          <HomeButton />
        </Empty>
      </div>
      <Button look="quiet" icon={LockKeyhole} onClick={async () => (await askParent()) && onMore()}>
        {parentsText.more(MORE_MINUTES)}
      </Button>
    </Page>
  );
}

export function AccountGate({ onOpen }: { onOpen(): void }): JSX.Element {
  return (
    <Page title={parentsText.askParent} narrow>
      <div class="panel stack">
        <p>{t.account}</p>
        <PinForm onDone={onOpen} />
      </div>
    </Page>
  );
}
