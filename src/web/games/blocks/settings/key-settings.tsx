import { Eraser, Plus, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { catalogue } from '../../../i18n/catalogue.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ErrorLine } from '../../../ui/error-line.tsx';
import { keyName } from '../../../ui/key-names.ts';
import { toast } from '../../../ui/toast.ts';
import {
  actionsOf,
  BINDING_SETS,
  type Binding,
  type BindingSet,
  codesOf,
  conflictOf,
  DEFAULT_BINDINGS,
  withCodes,
} from '../input/bindings.ts';
import { watchGamepads } from '../input/gamepads.ts';
import { actionName, setName } from '../wording.ts';
import { blocksSettings } from './settings.ts';

const MOST_KEYS = 3;
/** They work the page and the dialog itself, or belong to the system. */
const RESERVED = /^(Escape|Tab|Meta.*|Unidentified|)$/;

const t = catalogue({
  whose: { en: 'Whose keys', zh: '哪一组按键' },
  change: {
    en: (action: string, key: string) => `${action}: change ${key}`,
    zh: (action: string, key: string) => `${action}：更改 ${key}`,
  },
  add: { en: (action: string) => `${action}: add a key`, zh: (action: string) => `${action}：添加按键` },
  pressKey: { en: 'Press the key to use, or Esc to leave it.', zh: '请按下要用的键，按 Esc 取消。' },
  pressButton: { en: 'Press the button to use on the gamepad.', zh: '请按下手柄上要用的按钮。' },
  taken: {
    en: (key: string, action: string, set: string) => `${key} is already used for “${action}” (${set}). Try another.`,
    zh: (key: string, action: string, set: string) => `${key} 已用于“${action}”（${set}），请换一个。`,
  },
  remove: { en: 'Remove this key', zh: '移除此键' },
  restore: { en: 'Restore default keys', zh: '恢复默认按键' },
  restored: { en: 'The default keys are back.', zh: '已恢复默认按键。' },
});

/** The place of one key in a binding's list; one past the end adds a key. */
interface KeySlot extends Binding {
  readonly index: number;
}

function CaptureDialog({ slot, onClose }: { slot: KeySlot; onClose(): void }): JSX.Element {
  const { bindings } = blocksSettings;
  const codes = codesOf(bindings.value, slot);
  const [refusal, setRefusal] = useState<string>();

  function replaceWith(...added: string[]): void {
    bindings.set(withCodes(bindings.value, slot, codes.toSpliced(slot.index, 1, ...added)));
    onClose();
  }

  function offer(code: string): void {
    const rival = code === codes[slot.index] ? undefined : conflictOf(bindings.value, slot.set, code);
    if (rival) setRefusal(t.taken(keyName(code), actionName[rival.action], setName[rival.set]));
    else replaceWith(code);
  }

  useLayoutEffect(() => {
    const listening = new AbortController();
    let hasTabbed = false;
    const onKeyDown = (event: KeyboardEvent): void => {
      // Who tabs to a button of the dialog means to press it.
      hasTabbed ||= event.code === 'Tab';
      if (RESERVED.test(event.code) || (hasTabbed && ['Enter', 'Space'].includes(event.code))) return;
      event.preventDefault();
      if (!event.repeat) offer(event.code);
    };
    if (slot.set === 'gamepad') watchGamepads((_, code, isDown) => isDown && offer(code), listening.signal);
    else addEventListener('keydown', onKeyDown, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [slot]);

  const removal = slot.index < codes.length && (
    <Button icon={Eraser} onClick={() => replaceWith()}>
      {t.remove}
    </Button>
  );
  return (
    <Dialog title={actionName[slot.action]} actions={removal} onClose={onClose}>
      <p>{slot.set === 'gamepad' ? t.pressButton : t.pressKey}</p>
      {refusal && <ErrorLine text={refusal} />}
    </Dialog>
  );
}

function BindingRow({ binding, onPick }: { binding: Binding; onPick(slot: KeySlot): void }): JSX.Element {
  const codes = codesOf(blocksSettings.bindings.value, binding);
  const name = actionName[binding.action];
  return (
    <div class="control b-binding">
      <span>{name}</span>
      <div class="row">
        {codes.map((code, index) => (
          <Button key={index} label={t.change(name, keyName(code))} onClick={() => onPick({ ...binding, index })}>
            {keyName(code)}
          </Button>
        ))}
        {codes.length < MOST_KEYS && (
          <Button
            look="quiet"
            icon={Plus}
            label={t.add(name)}
            onClick={() => onPick({ ...binding, index: codes.length })}
          />
        )}
      </div>
    </div>
  );
}

export function KeySettings(): JSX.Element {
  const [set, showSet] = useState<BindingSet>('solo');
  const [slot, setSlot] = useState<KeySlot>();
  function restore(): void {
    blocksSettings.bindings.set(DEFAULT_BINDINGS);
    toast(t.restored);
  }
  return (
    <>
      <div class="panel">
        <Choice<BindingSet>
          bare
          label={t.whose}
          options={BINDING_SETS.map((name) => [name, setName[name]] as const)}
          bound={{ value: set, set: showSet }}
        />
        {actionsOf(set).map((action) => (
          <BindingRow key={action} binding={{ set, action }} onPick={setSlot} />
        ))}
      </div>
      <Button icon={RotateCcw} onClick={restore}>
        {t.restore}
      </Button>
      {slot && <CaptureDialog slot={slot} onClose={() => setSlot(undefined)} />}
    </>
  );
}
