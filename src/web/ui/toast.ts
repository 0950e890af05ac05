import { signal } from '@preact/signals';
import { errorText } from '../i18n/common.ts';
import { announce } from './announce.ts';

const SHOWN_MILLISECONDS = 4000;

export const currentToast = signal<string | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

/** A short confirmation that goes away by itself. Not for anything that the player must act on. */
export function toast(text: string): void {
  clearTimeout(timer);
  currentToast.value = text;
  announce(text);
  timer = setTimeout(() => {
    currentToast.value = undefined;
  }, SHOWN_MILLISECONDS);
}

export const toastError = (error: unknown): void => toast(errorText(error));
