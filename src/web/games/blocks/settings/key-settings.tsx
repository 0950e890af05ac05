import { ArrowLeftRight, Eraser, Plus, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { catalogue } from '../../../i18n/catalogue.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { keyName } from '../../../ui/key-names.ts';
import { toast } from '../../../ui/toast.ts';
import { useLatest } from '../../../ui/use-listener.ts';
import {
  actionsOf,
  BINDING_SETS,
  type Binding,
  type BindingSet,
  type Bindings,
  codesOf,
  conflictsOf,
  DEFAULT_BINDINGS,
  type KeySlot,
  MOST_KEYS,
  swapped,
  withCodes,
} from '../input/bindings.ts';
import { watchGamepads } from '../input/gamepads.ts';
import { actionName, setName } from '../wording.ts';
import { blocksSettings } from './settings.ts';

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
    en: (key: string, action: string, set: string, after: string) =>
      `${key} is already used for “${action}” (${set}), which would then have ${after || 'no key'}.`,
    zh: (key: string, action: string, set: string, after: string) =>
      `${key} 已用于“${action}”（${set}），换过来后那里${after ? `用 ${after}` : '就没有按键了'}。`,
  },
  again: { en: 'Press it again to go ahead, or try another.', zh: '再按一次就换过来，也可以改按别的键。' },
  swap: { en: 'Swap', zh: '互换' },
  take: { en: 'Use it here', zh: '改用在这里' },
  remove: { en: 'Remove this key', zh: '移除此键' },
  restore: { en: 'Restore default keys', zh: '恢复默认按键' },
  restored: { en: 'The default keys are back.', zh: '已恢复默认按键。' },
});

/** What would become of everything that uses `code` now. */
function describeSwap(bindings: Bindings, slot: KeySlot, code: string): string {
  const after = swapped(bindings, slot, code);
  const outcomes = conflictsOf(bindings, slot.set, code).map((rival) =>
    t.taken(keyName(code), actionName[rival.action], setName[rival.set], codesOf(after, rival).map(keyName).join(' ')),
  );
  return [...outcomes, t.again].join(' ');
}

function CaptureDialog({ slot, onClose }: { slot: KeySlot; onClose(): void }): JSX.Element {
  const { bindings } = blocksSettings;
  const codes = codesOf(bindings.value, slot);
  const [taken, setTaken] = useState<string>();
  const offered = useLatest(taken);

  function change(changed: Bindings): void {
    bindings.set(changed);
    onClose();
  }

  const bind = (code: string): void => change(swapped(bindings.value, slot, code));

  function offer(code: string): void {
    if (codes.includes(code)) onClose();
    else if (code === offered.current || conflictsOf(bindings.value, slot.set, code).length === 0) bind(code);
    else setTaken(code);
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

  const isReplacing = slot.index < codes.length;
  const actions = (isReplacing || taken) && (
    <>
      {isReplacing && (
        <Button icon={Eraser} onClick={() => change(withCodes(bindings.value, slot, codes.toSpliced(slot.index, 1)))}>
          {t.remove}
        </Button>
      )}
      {taken && (
        <Button look="primary" icon={ArrowLeftRight} onClick={() => bind(taken)}>
          {isReplacing ? t.swap : t.take}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={actionName[slot.action]} actions={actions} onClose={onClose}>
      <p>{slot.set === 'gamepad' ? t.pressButton : t.pressKey}</p>
      {taken && <p role="alert">{describeSwap(bindings.value, slot, taken)}</p>}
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
