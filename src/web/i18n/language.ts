import { computed, signal } from '@preact/signals';
import type { Bilingual, Language } from '../../core/language.ts';
import { settings } from '../settings/general.ts';

function preferredLanguage(): Language {
  const first = navigator.languages.find((tag) => /^(zh|en)\b/i.test(tag));
  return first?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

const systemLanguage = signal(preferredLanguage());
addEventListener('languagechange', () => {
  systemLanguage.value = preferredLanguage();
});

export const language = computed((): Language => {
  const chosen = settings.language.value;
  return chosen === 'system' ? systemLanguage.value : chosen;
});

/** For `Intl` and `lang`. */
export const locale = computed(() => (language.value === 'zh' ? 'zh-Hans' : 'en'));

export const inLanguage = <Value>(text: Bilingual<Value>): Value => text[language.value];
