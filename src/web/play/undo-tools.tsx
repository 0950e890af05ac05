import { Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { common } from '../i18n/common.ts';
import { HoldButton } from '../ui/hold-button.tsx';
import { useKeys } from '../ui/keys.ts';
import { shortcutOf } from './key-bindings.ts';

interface UndoToolsProps {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(held: boolean): void;
  redo(held: boolean): void;
}

/** Undo and redo, by button and by key, for plays and editors alike. */
export function UndoTools({ canUndo, canRedo, undo, redo }: UndoToolsProps): JSX.Element {
  useKeys((event) => {
    const shortcut = shortcutOf(event);
    if (shortcut === 'redo') redo(event.repeat);
    else if (shortcut === 'undo') undo(event.repeat);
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
