import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { catalogue } from '../../i18n/catalogue.ts';
import { formatDateTime } from '../../i18n/format.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorLine } from '../../ui/error-line.tsx';
import { toast } from '../../ui/toast.ts';
import { beginReset, digitsOf, hasPin, PIN_LENGTH, resetTime, setPin, tryPin } from './pin.ts';
import './parents.css';

const t = catalogue({
  pin: { en: "Parent's PIN", zh: '家长密码' },
  choose: { en: `Choose a PIN of ${PIN_LENGTH} digits`, zh: `设置 ${PIN_LENGTH} 位数字的家长密码` },
  again: { en: 'The same PIN again', zh: '再输入一遍' },
  differ: { en: 'The two PINs differ. Start again.', zh: '两次输入不一样，请重新设置。' },
  notKept: {
    en: 'This browser is refusing storage, so it cannot keep limits.',
    zh: '浏览器不允许存储数据，无法保存设置。',
  },
  wrong: { en: 'That is not the PIN.', zh: '密码不对。' },
  wait: { en: 'Too many tries. Wait a minute.', zh: '试错太多次了，请等一分钟。' },
  forgot: { en: 'Forgot the PIN?', zh: '忘记密码了？' },
  howToReset: {
    en: 'Ask for a reset, and in 24 hours you can choose a new PIN. Games and limits stay as they are. Entering the right PIN before then calls it off.',
    zh: '申请重置，24 小时后就能设置新密码，进度和各项限制都不变。在这之前输入正确的密码，重置就会取消。',
  },
  reset: { en: 'Ask for a reset', zh: '申请重置' },
  resetsAt: {
    en: (time: string) => `A reset was asked for. A new PIN can be chosen from ${time}.`,
    zh: (time: string) => `有人申请了重置，${time} 起可以设置新密码。`,
  },
  calledOff: { en: 'The reset of the PIN is called off.', zh: '密码重置已取消。' },
});

/** It takes the PIN at its last digit, and is then empty again. */
function PinField({ label, onPin }: { label: string; onPin(pin: string): void }): JSX.Element {
  function take(input: HTMLInputElement): void {
    const digits = digitsOf(input.value);
    input.value = digits.length < PIN_LENGTH ? digits : '';
    if (digits.length === PIN_LENGTH) onPin(digits);
  }
  // Not of type password, or the browser would offer to fill it in for the child.
  return (
    <label class="field pin-field">
      {label}
      <input
        class="input"
        inputMode="numeric"
        autocomplete="off"
        placeholder={'○'.repeat(PIN_LENGTH)}
        autofocus
        onInput={(event) => take(event.currentTarget)}
      />
    </label>
  );
}

export function NewPinForm({ onDone }: { onDone(): void }): JSX.Element {
  const [first, setFirst] = useState<string>();
  const [fault, setFault] = useState<'differ' | 'notKept'>();
  function take(pin: string): void {
    setFirst(first ? undefined : pin);
    setFault(undefined);
    if (!first) return;
    if (pin !== first) setFault('differ');
    else if (setPin(pin)) onDone();
    else setFault('notKept');
  }
  return (
    <div class="stack pin-form">
      <PinField label={first ? t.again : t.choose} onPin={take} />
      {fault && <ErrorLine text={t[fault]} />}
    </div>
  );
}

/** Asks for the PIN, or for a new one where there is none. */
export function PinForm({ onDone }: { onDone(): void }): JSX.Element {
  const [fault, setFault] = useState<'wrong' | 'wait'>();
  const [resetsAt, setResetsAt] = useState(resetTime);
  const [showsHelp, setShowsHelp] = useState(false);
  if (!hasPin()) return <NewPinForm onDone={onDone} />;

  function take(pin: string): void {
    const verdict = tryPin(pin);
    if (verdict !== 'right') setFault(verdict);
    else {
      if (resetsAt) toast(t.calledOff);
      onDone();
    }
  }
  function reset(): void {
    beginReset();
    setResetsAt(resetTime());
  }
  return (
    <div class="stack pin-form">
      <PinField label={t.pin} onPin={take} />
      {fault && <ErrorLine text={t[fault]} />}
      {resetsAt ? (
        <p role="status">{t.resetsAt(formatDateTime(resetsAt))}</p>
      ) : showsHelp ? (
        <>
          <p class="muted">{t.howToReset}</p>
          <Button onClick={reset}>{t.reset}</Button>
        </>
      ) : (
        <Button look="quiet" onClick={() => setShowsHelp(true)}>
          {t.forgot}
        </Button>
      )}
    </div>
  );
}
