import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PlayRecord } from '../../../../core/record.ts';
import type { Summary } from '../../../../core/replay.ts';
import { slide } from '../../../../games/slide/rules.ts';
import type { SpeedEvent } from '../../../../games/slide/speed/events.ts';
import { splitsOf } from '../../../../games/slide/speed/splits.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { usePar } from '../../../solver/use-answer.ts';
import { formatTime, speedText, stageName } from './wording.ts';

/** Up to here a short search usually proves the fewest moves. */
const PROVED_CELLS = 16;

const t = catalogue({
  board: { en: (number: number) => `#${number}`, zh: (number: number) => `第 ${number} 盘` },
  shortest: {
    en: (par: number) => `The shortest solution has ${par} moves.`,
    zh: (par: number) => `最短的解法是 ${par} 步。`,
  },
});

interface SolveLineProps {
  readonly event: SpeedEvent;
  readonly record: PlayRecord;
  readonly legs: readonly Summary[];
}

/** What there is to say of a finished attempt, in a line: its splits, or the fewest moves that would have done. */
export function SolveLine({ event: { kind, size }, record, legs }: SolveLineProps): JSX.Element {
  const { par } = usePar(
    slide,
    kind === 'fewest' && size.width * size.height <= PROVED_CELLS ? record.puzzle : undefined,
  );
  const { looking, splits } = useMemo(() => splitsOf(record), [record.id]);
  if (kind === 'fewest') return <>{par !== undefined && t.shortest(par)}</>;
  const byStage = splits.map((split) => [stageName(split), split.milliseconds] as const);
  const byBoard = legs.map(({ milliseconds }, at) => [t.board(at + 1), milliseconds] as const);
  const parts =
    kind === 'blind' ? [[speedText.memo, looking] as const, ...byStage] : legs.length > 1 ? byBoard : byStage;
  return (
    <>
      {parts.flatMap(([name, time]) => [
        <span key={name}>
          {name} <b>{formatTime(time)}</b>
        </span>,
        ' ',
      ])}
    </>
  );
}
