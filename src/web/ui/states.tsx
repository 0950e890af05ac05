import { CircleAlert, House, type LucideIcon, RotateCw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Problem } from '../../core/problem.ts';
import { catalogue } from '../i18n/catalogue.ts';
import { common, errorText } from '../i18n/common.ts';
import { Button } from './button.tsx';
import { Page } from './page.tsx';
import type { Loading } from './use-loading.ts';
import './states.css';

const t = catalogue({
  cannotOpen: { en: 'This cannot be opened', zh: '无法打开' },
  reload: { en: 'Reload', zh: '刷新' },
  offline: {
    en: 'You are offline, and this part has not been stored yet. Connect once, then reload.',
    zh: '当前没有网络，这部分内容还未存到本机。请联网后刷新一次。',
  },
});

interface EmptyProps {
  readonly icon: LucideIcon;
  readonly text: string;
  /** What to do next. */
  readonly children?: ComponentChildren;
}

export function Empty({ icon: Icon, text, children }: EmptyProps): JSX.Element {
  return (
    <div class="empty">
      <Icon aria-hidden="true" />
      <p>{text}</p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

export function Spinner(): JSX.Element {
  return <span class="spinner" aria-hidden="true" />;
}

export function Waiting({ text = common.loading }: { text?: string }): JSX.Element {
  return (
    <div class="waiting" role="status">
      <Spinner />
      {text}
    </div>
  );
}

export function FailurePage({ error, back }: { error: unknown; back?: string }): JSX.Element {
  const isRefusal = error instanceof Problem;
  return (
    <Page title={t.cannotOpen} back={back} narrow>
      <div role="alert">
        <Empty icon={CircleAlert} text={isRefusal || navigator.onLine ? errorText(error) : t.offline}>
          <Button icon={House} to="/">
            {common.home}
          </Button>
          {!isRefusal && (
            <Button look="primary" icon={RotateCw} onClick={() => location.reload()}>
              {t.reload}
            </Button>
          )}
        </Empty>
      </div>
    </Page>
  );
}

interface WhenReadyProps<Value> {
  readonly loading: Loading<Value>;
  readonly back?: string;
  children(value: Value): ComponentChildren;
}

/** A whole screen that depends on something being loaded. */
export function WhenReady<Value>({ loading, back, children }: WhenReadyProps<Value>): ComponentChildren {
  if (loading.status === 'loading') return <Waiting />;
  return loading.status === 'ready' ? children(loading.value) : <FailurePage error={loading.error} back={back} />;
}
