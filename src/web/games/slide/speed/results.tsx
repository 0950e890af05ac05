import { Eraser, Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Attempt, CONTROLS, type Control } from '../../../../games/slide/speed/attempts.ts';
import { bestStreak, DNF } from '../../../../games/slide/speed/averages.ts';
import type { SpeedEvent } from '../../../../games/slide/speed/events.ts';
import { inSession, sittingsOf } from '../../../../games/slide/speed/sessions.ts';
import { catalogue, plural } from '../../../i18n/catalogue.ts';
import { inLanguage } from '../../../i18n/language.ts';
import { askToConfirm, askToDelete } from '../../../ui/ask.tsx';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Empty } from '../../../ui/states.tsx';
import { AverageTable, COUNTS } from './averages.tsx';
import { SessionBar } from './session-bar.tsx';
import { clear, type Sessions } from './sessions.ts';
import { ClearedList, SolveList } from './solve-list.tsx';
import { CostliestStage, useStageMeans } from './stage-means.tsx';
import { eventTitle, speedText } from './wording.ts';

const t = catalogue({
  none: { en: 'No solves in this session yet.', zh: '这一组还没有成绩。' },
  control: { en: 'Control', zh: '操作方式' },
  all: { en: 'All', zh: '全部' },
  hover: { en: 'Hover', zh: '悬停' },
  mouse: { en: 'Click', zh: '点击' },
  keys: { en: 'Keys', zh: '键盘' },
  touch: { en: 'Touch', zh: '触屏' },
  mixed: { en: 'Mixed', zh: '混用' },
  reset: { en: 'Reset', zh: '清空' },
  resetSession: { en: 'Reset the session', zh: '清空本组' },
  aboutReset: {
    en: (count: number) =>
      `${plural(count, 'solve')} of this event will leave the session. Your all-time bests stand, and you can restore the solves here.`,
    zh: (count: number) => `这个项目的 ${count} 次成绩将移出本组。历史最好成绩不变，以后也可以在这里恢复。`,
  },
  isBest: { en: 'Delete a solve that holds a best?', zh: '删除这次创下纪录的成绩？' },
  aboutBest: {
    en: 'One of your all-time bests counts this solve, and will go with it. You can restore it here.',
    zh: '你的一项历史最好成绩里有这一次，删除后那项纪录也会消失。以后可以在这里恢复。',
  },
});

interface ResultsProps {
  readonly event: SpeedEvent;
  /** Of every session, oldest first. */
  readonly attempts: readonly Attempt[];
  readonly sessions: Sessions;
  onClose(): void;
}

export function ResultsDialog({ event, attempts, sessions, onClose }: ResultsProps): JSX.Element {
  const { current, clearings } = sessions;
  const [control, setControl] = useState<Control | 'all'>('all');
  const used = CONTROLS.filter((known) => attempts.some((attempt) => attempt.control === known));
  const { shown, sittings } = useMemo(() => {
    const chosen = attempts.filter((attempt) => control === 'all' || attempt.control === control);
    return { shown: inSession(chosen, current.id, clearings ?? []), sittings: sittingsOf(chosen, clearings ?? []) };
  }, [attempts, control, current.id, clearings]);
  const stages = useStageMeans(event, shown);

  async function remove(attempt: Attempt): Promise<void> {
    const bests = COUNTS.map((count) => bestStreak(sittings, count));
    const holdsBest = bests.some((best) => best?.average !== DNF && best?.items.includes(attempt));
    if (!holdsBest || (await askToDelete(t.isBest, t.aboutBest))) await clear('delete', [attempt]);
  }
  async function reset(): Promise<void> {
    const question = { title: t.resetSession, text: t.aboutReset(shown.length), action: t.reset, destructive: true };
    if (await askToConfirm(question)) await clear('reset', shown);
  }

  return (
    <Dialog look="wide" title={`${speedText.results} · ${inLanguage(eventTitle(event))}`} onClose={onClose}>
      <SessionBar sessions={sessions} />
      {used.length > 0 && attempts.some((attempt) => attempt.control !== used[0]) && (
        <Choice<Control | 'all'>
          bare
          label={t.control}
          options={(['all', ...used] as const).map((known) => [known, t[known]])}
          bound={{ value: control, set: setControl }}
        />
      )}
      {sittings.length > 0 && <AverageTable event={event} attempts={shown} sittings={sittings} />}
      <CostliestStage stages={stages} />
      {shown.length === 0 ? (
        <Empty icon={Timer} text={t.none} />
      ) : (
        <>
          <SolveList event={event} attempts={shown} onDelete={remove} />
          <Button icon={Eraser} onClick={reset}>
            {t.resetSession}
          </Button>
        </>
      )}
      <ClearedList
        event={event}
        attempts={attempts.filter(({ session }) => session === current.id)}
        clearings={clearings ?? []}
      />
    </Dialog>
  );
}
