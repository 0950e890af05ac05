import type { ComponentChildren, JSX } from 'preact';
import type { Scene } from '../../../../games/words/scene.ts';
import type { Bound } from '../../../ui/controls.tsx';
import { RulesPanel } from '../rules-panel.tsx';
import { Palette } from './palette.tsx';

interface WorkbenchProps {
  readonly scene: Scene;
  /** The object or word to place. */
  readonly name: Bound<string>;
  readonly toolbar: ComponentChildren;
  /** What a tool shows in the palette's place. */
  readonly cover?: ComponentChildren;
}

/** The tools, the palette and, where there is room, the rules in force. */
export function Workbench({ scene, name, toolbar, cover }: WorkbenchProps): JSX.Element {
  return (
    <div class="w-workbench">
      {toolbar}
      {cover}
      <Palette scene={scene} name={name} />
      <RulesPanel scene={scene} />
    </div>
  );
}
