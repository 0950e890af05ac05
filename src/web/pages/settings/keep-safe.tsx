import { MonitorDown } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { catalogue } from '../../i18n/catalogue.ts';
import { install, installPrompt, isInChatApp, isInstalled, isIos } from '../../platform/install.ts';
import { Button } from '../../ui/button.tsx';
import { ExportButton } from './export-button.tsx';

const t = catalogue({
  install: { en: 'Install', zh: '安装' },
  why: {
    en: 'Your games are kept on this device, and a browser may clear a site that goes unvisited. Install the app, or export a backup now and then.',
    zh: '进度保存在本机，浏览器可能会清除久未访问的网站数据。建议安装应用，或不时导出备份。',
  },
  installed: {
    en: 'Your games are kept on this device. A backup carries them to another.',
    zh: '进度保存在本机。导出备份，即可带到其他设备。',
  },
  ios: {
    en: 'To install: tap Share, then "Add to Home Screen". The app starts empty, so export here and import there.',
    zh: '安装方法：点“分享”，再选“添加到主屏幕”。安装后进度不会自动带过去，请先在这里导出，再到应用里导入。',
  },
  chatApp: {
    en: 'Installing and exporting need a real browser: tap ···, then "Open in Browser".',
    zh: '安装和导出需要使用浏览器：点右上角“···”，再选“在浏览器打开”。',
  },
});

/** How to keep progress from being cleared by the browser. `children` are further buttons. */
export function KeepSafe({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="panel stack">
      <p class="muted">{isInstalled() ? t.installed : t.why}</p>
      {isInChatApp() ? <p>{t.chatApp}</p> : isIos() && !isInstalled() && <p>{t.ios}</p>}
      <div class="row wrap">
        {installPrompt.value && (
          <Button look="primary" icon={MonitorDown} onClick={install}>
            {t.install}
          </Button>
        )}
        <ExportButton />
        {children}
      </div>
    </div>
  );
}
