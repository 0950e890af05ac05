import { Pause, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { playMoves } from '../../../../core/check.ts';
import { startPuzzle } from '../../../../core/game.ts';
import { words } from '../../../../games/words/rules.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { common } from '../../../i18n/common.ts';
import { playText } from '../../../play/wording.ts';
import { CopyField } from '../../../share/copy-field.tsx';
import { Button } from '../../../ui/button.tsx';
import { Slider } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { BoardView } from '../board.tsx';
import { editorText } from './wording.ts';

const STEP_MILLISECONDS = 350;

const t = catalogue({
  title: { en: "The solver's solution", zh: '电脑的解法' },
  play: { en: 'Play', zh: '播放' },
});

interface SolutionDialogProps {
  readonly puzzle: string;
  readonly moves: readonly string[];
  onAdopt?(): void;
  onClose(): void;
}

/** Plays a solution through, so that a level's maker sees how it goes. */
export function SolutionDialog({ puzzle, moves, onAdopt, onClose }: SolutionDialogProps): JSX.Element {
  const scenes = useMemo(() => {
    const start = startPuzzle(words, puzzle);
    return [start, ...playMoves(words, start, moves)];
  }, [puzzle, moves]);
  const last = scenes.length - 1;
  const [{ at, runs }, setPlace] = useState({ at: 0, runs: true });
  const isRunning = runs && at < last;
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => setPlace({ at: at + 1, runs }), STEP_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [at, isRunning]);

  function adopt(): void {
    onAdopt?.();
    onClose();
  }

  return (
    <Dialog
      title={t.title}
      onClose={onClose}
      actions={
        <>
          <Button
            icon={isRunning ? Pause : Play}
            label={isRunning ? common.pause : t.play}
            onClick={() => setPlace({ at: at < last ? at : 0, runs: !isRunning })}
          />
          {onAdopt && <Button onClick={adopt}>{editorText.adopt}</Button>}
        </>
      }
    >
      <div class="w-preview">
        <BoardView scene={scenes[Math.min(at, last)]} arrow={moves[at]} />
      </div>
      <Slider
        label={playText.moves}
        min={0}
        max={last}
        bound={{ value: at, set: (to) => setPlace({ at: to, runs: false }) }}
      />
      <CopyField label={editorText.solution} value={words.formatMoves(moves)} />
    </Dialog>
  );
}
