import type { ComponentChildren, JSX } from 'preact';
import { survivingLine } from '../../../../core/history.ts';
import { isTestPlay, TEST_PLAY } from '../../../../core/record.ts';
import type { WordsEvent } from '../../../../games/words/events.ts';
import { formatMoves, formatPosition, parseLevel } from '../../../../games/words/notation.ts';
import { words } from '../../../../games/words/rules.ts';
import type { Scene } from '../../../../games/words/scene.ts';
import { draftText } from '../../../editor/drafts-dialog.tsx';
import { draftPath, type OpenDraft } from '../../../editor/use-draft.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { routes } from '../../../platform/routes.ts';
import type { PuzzlePlay } from '../../../play/puzzle-play.ts';
import type { PlaySource } from '../../../play/source.ts';
import { usePuzzlePlay } from '../../../play/use-puzzle-play.ts';
import { Button } from '../../../ui/button.tsx';
import { WhenReady } from '../../../ui/states.tsx';
import { useListener } from '../../../ui/use-listener.ts';
import { PlayScreen } from '../play-screen.tsx';
import { authorsMoves, commit, withHeaders } from './drafts.ts';
import { editorText } from './wording.ts';

const t = catalogue({
  back: { en: 'Back to the editor', zh: '返回编辑器' },
  kept: { en: 'This is recorded as your solution.', zh: '已记为你的解法。' },
});

export const testPath = (key: string): string => routes.editor('words').to({ draft: key, test: true });

function TestScreen({ open, play }: { open: OpenDraft<string>; play: PuzzlePlay<Scene, WordsEvent> }): JSX.Element {
  const draft = (): Scene => parseLevel(open.draft.value.now);
  const line = (): string => formatMoves(survivingLine(play.history.value.now));
  const record = (): void => commit(open, withHeaders(draft(), { solution: line() }));
  // A solution that still wins is the intended one: trying a shortcut must not replace it unasked.
  useListener(play.won, () => {
    if (!authorsMoves(draft()) && !play.isAssisted.peek()) record();
  });
  const back = draftPath('words', open.key);
  const winDetails =
    play.isWon.value &&
    (draft().headers.solution === line() ? <p>{t.kept}</p> : <Button onClick={record}>{editorText.adopt}</Button>);
  return (
    <PlayScreen
      play={play}
      headers={draft().headers}
      back={back}
      winDetails={winDetails}
      subtitle={editorText.test}
      next={{ label: t.back, to: back }}
    />
  );
}

function testSource({ draft }: OpenDraft<string>): PlaySource {
  const puzzle = formatPosition(parseLevel(draft.peek().now));
  const name = draft.peek().name || draftText.untitled;
  return {
    holds: (play) => isTestPlay(play) && play.identity === puzzle,
    title: { en: name, zh: name },
    deal: () => ({ puzzle, options: TEST_PLAY, origin: { kind: 'custom' } }),
  };
}

/** Plays a draft, which stays as it is but for the solution that a win records. */
export function TestPlay({ open }: { open: OpenDraft<string> }): ComponentChildren {
  const loading = usePuzzlePlay(words, () => testSource(open));
  return (
    <WhenReady loading={loading} back={draftPath('words', open.key)}>
      {(play) => <TestScreen open={open} play={play} />}
    </WhenReady>
  );
}
