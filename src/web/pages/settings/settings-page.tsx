import { ShieldCheck, UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { hasAccounts } from '../../api/server.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common } from '../../i18n/common.ts';
import { settings } from '../../settings/general.ts';
import { ownAccount } from '../../storage/profiles.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, Switch } from '../../ui/controls.tsx';
import { Page } from '../../ui/page.tsx';
import { parentsText } from '../parents/wording.ts';
import { DataSection } from './data-section.tsx';
import { ProfilesSection } from './profiles-section.tsx';

const t = catalogue({
  theme: { en: 'Theme', zh: '主题' },
  light: { en: 'Light', zh: '浅色' },
  dark: { en: 'Dark', zh: '深色' },
  system: { en: 'System', zh: '跟随系统' },
  language: { en: 'Language', zh: '语言' },
  textSize: { en: 'Text size', zh: '文字大小' },
  normal: { en: 'Normal', zh: '标准' },
  large: { en: 'Large', zh: '大' },
  larger: { en: 'Larger', zh: '特大' },
  vibration: { en: 'Vibration', zh: '振动' },
});

export function SettingsPage(): JSX.Element {
  const worded = <Key extends keyof typeof t>(...keys: Key[]) => keys.map((key) => [key, t[key]] as const);
  return (
    <Page title={common.settings} narrow>
      <div class="panel">
        <Choice label={t.theme} bound={settings.theme} options={worded('light', 'dark', 'system')} />
        <Choice
          label={t.language}
          bound={settings.language}
          options={[...worded('system'), ['zh', '中文'], ['en', 'English']]}
        />
        <Choice label={t.textSize} bound={settings.textSize} options={worded('normal', 'large', 'larger')} />
        <Switch label={common.sound} bound={settings.sound} />
        <Switch label={t.vibration} bound={settings.vibration} />
        <Switch label={common.showClock} bound={settings.showClock} />
      </div>
      {(ownAccount || hasAccounts()) && (
        <Button icon={UserRound} to="/account">
          {ownAccount ? `${common.account}: ${ownAccount.name}` : common.signIn}
        </Button>
      )}
      {!ownAccount && <ProfilesSection />}
      <Button icon={ShieldCheck} to="/parents">
        {parentsText.title}
      </Button>
      <DataSection />
    </Page>
  );
}
