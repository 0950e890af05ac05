import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { catalogue } from '../../i18n/catalogue.ts';
import { Button } from '../../ui/button.tsx';
import { Switch } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { keyName } from '../../ui/key-names.ts';
import { hasModifier } from '../../ui/keys.ts';
import { ACTIONS, type Action, actionName, bindKey, DEFAULT_KEYS, keyBindings } from './keys.ts';
import { slideSettings } from './settings.ts';
import { slideText } from './wording.ts';
import './controls.css';

const t = catalogue({
  press: { en: 'Press…', zh: '请按键…' },
  none: { en: 'None', zh: '无' },
  about: {
    en: 'Choose a place, then press its key. Backspace clears it.',
    zh: '先选一个位置，再按下想用的键。按退格键可清除。',
  },
  reset: { en: 'Restore the usual keys', zh: '恢复默认按键' },
  movesGap: { en: 'Keys move the gap', zh: '方向键移动空格' },
  movesGapNote: { en: 'Otherwise they name the way the tile travels.', zh: '关闭时，方向键表示滑块移动的方向。' },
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

export function KeysDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={slideText.keys} onClose={onClose}>
      <Switch label={t.movesGap} note={t.movesGapNote} bound={slideSettings.keysMoveGap} />
      <p class="muted">{t.about}</p>
      {ACTIONS.map((action) => (
        <div key={action} class="s-keys">
          {actionName[action]}
          <KeyButton action={action} place={0} />
          <KeyButton action={action} place={1} />
        </div>
      ))}
      <Button onClick={() => keyBindings.set(DEFAULT_KEYS)}>{t.reset}</Button>
    </Dialog>
  );
}
