import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { Scene } from '../../../../games/words/scene.ts';
import type { OpenDraft } from '../../../editor/use-draft.ts';
import { catalogue } from '../../../i18n/catalogue.ts';
import { playSound, sounds } from '../../../sound/feedback.ts';
import { announce } from '../../../ui/announce.ts';
import type { Bound } from '../../../ui/controls.tsx';
import { letterOf, useKeys } from '../../../ui/keys.ts';
import { toast } from '../../../ui/toast.ts';
import { EDGE } from '../traits.ts';
import { nameOf, wordsText } from '../wording.ts';
import type { Area } from './areas.ts';
import { commit } from './drafts.ts';
import type { Stroke } from './easel.tsx';
import { type Brush, type Clip, clipOf, emptied, type Ink, inkAt, type Phrase, selectedBy, stroked } from './edits.ts';
import type { Tool } from './toolbar.tsx';
import { editorText } from './wording.ts';

const t = catalogue({
  picked: { en: (name: string) => `Picked: ${name}`, zh: (name: string) => `已选取：${name}` },
  tooLarge: { en: 'What you copied is larger than this board.', zh: '复制的内容比这个棋盘还大，放不下。' },
});

/** It outlives the screen, so that part of one draft can go into another. */
const clipboard = signal<Clip | undefined>(undefined);

const PLACING: readonly Tool[] = ['paint', 'stack', 'fill', 'frame', 'block'];

export interface Tools {
  readonly tool: Bound<Tool>;
  /** The object or word to place. */
  readonly name: Bound<string>;
  /** None while the tool pans. */
  readonly brush?: Brush;
  readonly selection?: Area;
  /** Each is there only while it can be done. */
  readonly actions: Readonly<Record<'copy' | 'cut' | 'paste' | 'remove', (() => void) | undefined>>;
  holdPhrase(phrase: Phrase): void;
  /** Drops the selection, and whatever waits to be laid. */
  letGo(): void;
  finish(stroke: Stroke): void;
}

interface ToolOptions {
  readonly canPan: boolean;
  askForPhrase(): void;
}

/** What is in the maker's hand, and what a stroke with it does to the draft. */
export function useTools(open: OpenDraft<string>, scene: Scene, { canPan, askForPhrase }: ToolOptions): Tools {
  const [chosen, setChosen] = useState<Exclude<Tool, 'type'>>('paint');
  /** The tool that a choice from the palette, or with the eyedropper, returns to. */
  const [placing, setPlacing] = useState(chosen);
  const [ink, setInk] = useState<Ink>({ name: 'cat' });
  /** A typed sentence or a copy takes the place of the tool until it is laid. */
  const [held, hold] = useState<Brush>();
  /** A selection lapses when anything else, such as an undo, changes the level. */
  const [selected, setSelected] = useState<{ readonly area: Area; readonly level: string }>();
  const selection = selected?.level === open.draft.value.now ? selected.area : undefined;
  const select = (area: Area | undefined): void => setSelected(area && { area, level: open.draft.peek().now });
  const tool = chosen === 'pan' && !canPan ? 'paint' : chosen;

  function letGo(): void {
    hold(undefined);
    select(undefined);
  }

  function chooseTool(next: Tool): void {
    letGo();
    if (next === 'type') askForPhrase();
    else {
      setChosen(next);
      if (PLACING.includes(next)) setPlacing(next);
    }
  }

  function chooseInk(next: Ink): void {
    setInk(next);
    chooseTool(placing);
  }

  function edit(next: Scene): void {
    if (next === scene) return;
    commit(open, next);
    playSound(sounds.knock);
  }

  function pick(picked: Ink | undefined): void {
    if (!picked) return;
    chooseInk(picked);
    toast(t.picked(picked.name === EDGE ? wordsText.edge : nameOf(picked.name, scene.version.vocabulary)));
  }

  function finish({ brush, cells }: Stroke): void {
    edit(stroked(scene, brush, cells));
    hold(undefined);
    select(selectedBy(scene, brush, cells));
    if (brush.tool === 'pick') pick(inkAt(scene, cells[cells.length - 1]));
  }

  function paste(clip: Clip): void {
    if (clip.width > scene.width || clip.height > scene.height) toast(t.tooLarge);
    else {
      chooseTool('select');
      hold({ tool: 'paste', clip });
      announce(editorText.whereToPaste);
    }
  }

  function take(area: Area, leaves: Scene): void {
    clipboard.value = clipOf(scene, area);
    edit(leaves);
    paste(clipboard.value);
  }

  const clip = clipboard.value;
  const actions = {
    copy: selection && (() => take(selection, scene)),
    cut: selection && (() => take(selection, emptied(scene, selection))),
    paste: clip && (() => paste(clip)),
    remove: selection && (() => edit(emptied(scene, selection))),
  };

  function selectAll(): void {
    chooseTool('select');
    select({ x: 0, y: 0, width: scene.width, height: scene.height });
  }

  useKeys((event) => {
    const action =
      event.ctrlKey || event.metaKey
        ? { a: selectAll, c: actions.copy, x: actions.cut, v: actions.paste }[letterOf(event)]
        : { Escape: letGo, Delete: actions.remove, Backspace: actions.remove }[event.key];
    action?.();
    return action !== undefined;
  }, 'shortcuts');

  return {
    tool: { value: held?.tool === 'type' ? 'type' : tool, set: chooseTool },
    name: { value: ink.name, set: (name) => chooseInk({ name }) },
    brush: held ?? (tool === 'pan' ? undefined : { tool, ...ink, area: selection }),
    selection,
    actions,
    holdPhrase(phrase) {
      hold({ tool: 'type', ...phrase });
      announce(editorText.whereToType);
    },
    letGo,
    finish,
  };
}
