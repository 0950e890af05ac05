import { defineProblems } from '../../core/problem.ts';
import { type LazyScreen, webGames } from '../games/index.ts';
import type { SHELL_PATHS } from './page-paths.ts';

const problems = defineProblems('page', {
  missing: () => ({ en: 'There is no page at this address.', zh: '这个地址没有对应的页面。' }),
});

const shellPages: Record<(typeof SHELL_PATHS)[number], LazyScreen> = {
  '/daily': async () => (await import('../daily/daily-page.tsx')).DailyPage,
  '/history': async () => (await import('../coach/main.tsx')).Main,
  '/settings': async () => (await import('../settings/settings-page.tsx')).SettingsPage,
  '/account': async () => (await import('../account/account-page.tsx')).AccountPage,
  '/leaderboards': async () => (await import('../leaderboards/leaderboards-page.tsx')).LeaderboardsPage,
  '/online': async () => (await import('../online/online-page.tsx')).OnlinePage,
  '/help': async () => (await import('./help-page.tsx')).HelpPage,
};

const pages = new Map<string, LazyScreen | undefined>(Object.entries(shellPages));
for (const { id, main, editor } of webGames) pages.set(`/${id}`, main).set(`/${id}/edit`, editor);

export async function loadPage(path: string): ReturnType<LazyScreen> {
  const load = pages.get(path);
  if (!load) throw problems.missing();
  return load();
}
