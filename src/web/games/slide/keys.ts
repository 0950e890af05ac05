import * as v from 'valibot';
import { catalogue } from '../../i18n/catalogue.ts';
import { defineSetting } from '../../settings/setting.ts';
import { hasModifier } from '../../ui/keys.ts';

export const ACTIONS = ['U', 'D', 'L', 'R', 'scramble'] as const;
export type Action = (typeof ACTIONS)[number];

/** Two keys for each action, named by physical position (`KeyboardEvent.code`). An empty name is no key. */
type Bindings = Readonly<Record<Action, readonly string[]>>;

export const DEFAULT_KEYS: Bindings = {
  U: ['ArrowUp', 'KeyW'],
  D: ['ArrowDown', 'KeyS'],
  L: ['ArrowLeft', 'KeyA'],
  R: ['ArrowRight', 'KeyD'],
  scramble: ['Space', ''],
};

const pair = v.pipe(v.array(v.string()), v.length(2));
export const keyBindings = defineSetting<Bindings>(
  'slide.keys',
  v.object(v.entriesFromList(ACTIONS, pair)),
  DEFAULT_KEYS,
);

export const actionName = catalogue({
  U: { en: 'Up', zh: '向上' },
  D: { en: 'Down', zh: '向下' },
  L: { en: 'Left', zh: '向左' },
  R: { en: 'Right', zh: '向右' },
  scramble: { en: 'New scramble', zh: '重新打乱' },
});

export function actionOf(event: KeyboardEvent): Action | undefined {
  if (hasModifier(event) || !event.code) return undefined;
  return ACTIONS.find((action) => keyBindings.value[action].includes(event.code));
}

/** If the key is in use, the two places swap keys, so that no key ever has two jobs. */
export function bindKey(action: Action, place: number, code: string): void {
  const bindings = keyBindings.value;
  const replaced = bindings[action][place];
  const swapped = (name: Action): string[] =>
    bindings[name].map((other) => (code && other === code ? replaced : other));
  const others: Bindings = { ...bindings, ...Object.fromEntries(ACTIONS.map((name) => [name, swapped(name)])) };
  keyBindings.set({ ...others, [action]: others[action].with(place, code) });
}
