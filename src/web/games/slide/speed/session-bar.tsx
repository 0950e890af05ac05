import { Pencil, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { MAIN_SESSION } from '../../../../games/slide/speed/attempts.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { askForName, askToDelete } from '../../../ui/ask.tsx';
import { Button } from '../../../ui/button.tsx';
import { deleteSession, renameSession, type Sessions, startSession } from './sessions.ts';
import { speedSettings } from './settings.ts';

const MAX_NAME = 30;

const t = catalogue({
  session: { en: 'Session', zh: '分组' },
  start: { en: 'New session', zh: '新建分组' },
  rename: { en: 'Rename the session', zh: '给分组改名' },
  remove: { en: 'Delete the session', zh: '删除分组' },
  name: { en: 'Name', zh: '名称' },
  taken: { en: 'Another session has this name.', zh: '已经有同名的分组了。' },
  sure: { en: (name: string) => `Delete “${name}”?`, zh: (name: string) => `删除“${name}”？` },
  kept: {
    en: 'Its lists and averages go for good, in every event. Its solves stay in History, and your all-time bests stand.',
    zh: '它在各个项目里的成绩表和平均成绩都会消失，无法恢复。每一局仍留在历史记录里，历史最好成绩也不变。',
  },
});

export function SessionBar({ sessions: { all, current } }: { sessions: Sessions }): JSX.Element {
  const askName = (title: string, initial?: string): Promise<string | undefined> =>
    askForName({
      title,
      initial,
      label: t.name,
      maxLength: MAX_NAME,
      objection: (name) => (name !== initial && all.some((other) => other.name === name) ? t.taken : undefined),
    });
  async function start(): Promise<void> {
    const name = await askName(t.start);
    if (name) await startSession(name);
  }
  async function rename(): Promise<void> {
    const name = await askName(t.rename, current.name);
    if (name) await renameSession(current.id, name);
  }
  async function remove(): Promise<void> {
    if (await askToDelete(t.sure(current.name), t.kept)) await deleteSession(current.id);
  }
  return (
    <div class="s-session">
      <select
        class="input"
        aria-label={t.session}
        value={current.id}
        onChange={(event) => speedSettings.session.set(event.currentTarget.value)}
      >
        {all.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {current.id === MAIN_SESSION ? (
        <Button icon={Plus} onClick={start}>
          {t.start}
        </Button>
      ) : (
        <>
          <Button icon={Plus} label={t.start} onClick={start} />
          <Button icon={Pencil} label={t.rename} onClick={rename} />
          <Button icon={Trash2} label={t.remove} onClick={remove} />
        </>
      )}
    </div>
  );
}
