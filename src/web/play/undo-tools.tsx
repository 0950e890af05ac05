import { Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { common } from '../i18n/common.ts';
import { HoldButton } from '../ui/hold-button.tsx';
import { letterOf, useKeys } from '../ui/keys.ts';

interface UndoToolsProps {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(held: boolean): void;
  redo(held: boolean): void;
}

/** Undo and redo, by button and by key, for plays and editors alike. */
export function UndoTools({ canUndo, canRedo, undo, redo }: UndoToolsProps): JSX.Element {
  useKeys((event) => {
    const letter = event.altKey ? '' : letterOf(event);
    if (letter === 'y' || (letter === 'z' && event.shiftKey)) redo(event.repeat);
    else if (letter === 'z') undo(event.repeat);
    else return false;
    return true;
  }, 'shortcuts');
  return (
    <>
      <HoldButton look="tool" icon={Undo2} disabled={!canUndo} onPress={undo}>
        {common.undo}
      </HoldButton>
      <HoldButton look="tool" icon={Redo2} disabled={!canRedo} onPress={redo}>
        {common.redo}
      </HoldButton>
    </>
  );
}
