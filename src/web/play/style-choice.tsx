import type { JSX } from 'preact';
import { catalogue } from '../i18n/catalogue.ts';
import { type Bound, Choice } from '../ui/controls.tsx';
import { STYLES, type Style } from './stage-guide.ts';

export const styleName = catalogue({
  method: { en: 'Method', zh: '分步解法' },
  shortest: { en: 'Shortest', zh: '最少步数' },
});

/** Whether hints, or a review, go by a person's method or by the shortest way. */
export function StyleChoice(props: { label: string; bare?: boolean; bound: Bound<Style> }): JSX.Element {
  return <Choice {...props} options={STYLES.map((style) => [style, styleName[style]])} />;
}
