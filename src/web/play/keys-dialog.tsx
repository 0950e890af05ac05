import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { catalogue } from '../i18n/catalogue.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { keyName } from '../ui/key-names.ts';
import { hasModifier } from '../ui/keys.ts';
import { ACTIONS, type Action, bindKey, DEFAULT_KEYS, keyBindings, keysOf, SHORTCUTS } from './key-bindings.ts';
import { actionName, playText } from './wording.ts';
import './keys-dialog.css';

const t = catalogue({
  press: { en: 'Press…', zh: '请按键…' },
  none: { en: 'None', zh: '无' },
  about: {
    en: 'Choose a place, then press its key. Backspace clears it. The three puzzles share these keys.',
    zh: '先选一个位置，再按下想用的键。按退格键可清除。三款谜题共用这些按键。',
  },
  reset: { en: 'Restore the usual keys', zh: '恢复默认按键' },
});

function KeyButton({ action, place }: { action: Action; place: number }): JSX.Element {
  const [isListening, setIsListening] = useState(false);
  const code = keyBindings.value[action][place];
  const name = code ? keyName(code) : t.none;

  function listen(event: KeyboardEvent): void {
    if (!isListening || event.code === 'Tab' || hasModifier(event)) return;
    event.preventDefault();
    setIsListening(false);
    if (event.code !== 'Escape') bindKey(action, place, event.code === 'Backspace' ? '' : event.code);
  }

  return (
    <Button
      label={`${actionName[action]}: ${isListening ? t.press : name}`}
      aria-pressed={isListening}
      onClick={({ currentTarget }) => {
        // Safari gives a clicked button no focus.
        (currentTarget as HTMLElement).focus();
        setIsListening(true);
      }}
      onKeyDown={listen}
      // Firefox would click on the release of a Space that was just bound.
      onKeyUp={(event) => event.code === code && event.preventDefault()}
      onBlur={() => setIsListening(false)}
    >
      {isListening ? t.press : name}
    </Button>
  );
}

/** `children` are the game's own settings for keys. */
export function KeysDialog({ children, onClose }: { children?: ComponentChildren; onClose(): void }): JSX.Element {
  return (
    <Dialog title={playText.keys} onClose={onClose}>
      {children}
      <p class="muted">{t.about}</p>
      {ACTIONS.map((action) => (
        <div key={action} class="key-row">
          <span>
            {actionName[action]} {action in SHORTCUTS && <kbd>{keysOf(action)[0]}</kbd>}
          </span>
          <KeyButton action={action} place={0} />
          <KeyButton action={action} place={1} />
        </div>
      ))}
      <Button onClick={() => keyBindings.set(DEFAULT_KEYS)}>{t.reset}</Button>
    </Dialog>
  );
}
