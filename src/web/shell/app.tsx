import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { type UnkeptCode, unkeptCode } from '../api/recovery-code.ts';
import { Home } from '../pages/home/home.tsx';
import { address } from '../platform/address.ts';
import { curtain } from '../settings/limits.ts';
import { announcements } from '../ui/announce.ts';
import { openQuestion } from '../ui/open-question.ts';
import { FailurePage, WhenReady } from '../ui/states.tsx';
import { currentToast } from '../ui/toast.ts';
import { useLoading } from '../ui/use-loading.ts';
import { Notices } from './notices.tsx';
import { loadPage } from './pages.ts';
import './app.css';

function LazyPage({ path }: { path: string }): ComponentChildren {
  const page = useLoading(path, () => loadPage(path));
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  return error ? <FailurePage error={error} /> : <WhenReady loading={page}>{(Screen) => <Screen />}</WhenReady>;
}

function CurrentPage(): JSX.Element {
  const { path } = address.value;
  return path === '/' ? <Home /> : <LazyPage key={path} path={path} />;
}

function CodeToKeep({ unkept }: { unkept: UnkeptCode }): JSX.Element | null {
  const loading = useLoading('', () => import('../pages/account/recovery-dialog.tsx'));
  return loading.status === 'ready' ? <loading.value.RecoveryDialog unkept={unkept} /> : null;
}

function Messages(): JSX.Element {
  return (
    <>
      {openQuestion.value}
      {unkeptCode.value && <CodeToKeep unkept={unkeptCode.value} />}
      {currentToast.value && (
        <p class="toast" aria-hidden="true">
          {currentToast.value}
        </p>
      )}
      <div class="visually-hidden" role="log" aria-live="polite">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <Notices />
      {curtain.value ?? <CurrentPage />}
      <Messages />
    </>
  );
}
