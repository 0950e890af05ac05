import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { catalogue } from '../i18n/catalogue.ts';
import { local } from '../storage/local.ts';
import { Button } from '../ui/button.tsx';

const t = catalogue({
  warning: {
    en: 'Games played here stay inside this chat app, which may clear them. To keep yours, tap ···, then "Open in Browser".',
    zh: '在微信或 QQ 里玩，进度只存在这里，可能被清除。想留住进度，请点右上角“···”，选“在浏览器打开”。',
  },
  gotIt: { en: 'Got it', zh: '知道了' },
});

/** Not a setting, which would sync: it is about this browser. */
const SEEN = 'chat-app-notice';

/** On every page until it is dismissed, since a link from a chat may lead to any. */
export function ChatAppNotice(): JSX.Element | null {
  const [isSeen, setSeen] = useState(() => local.get(SEEN) !== undefined);
  function dismiss(): void {
    local.set(SEEN, 'seen');
    setSeen(true);
  }
  if (isSeen) return null;
  return (
    <aside class="notice">
      <p>{t.warning}</p>
      <Button onClick={dismiss}>{t.gotIt}</Button>
    </aside>
  );
}
