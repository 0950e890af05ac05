import type { JSX } from 'preact';
import { catalogue } from '../../i18n/catalogue.ts';
import { inLanguage } from '../../i18n/language.ts';
import type { Picture } from './pictures.ts';

const t = catalogue({
  publicDomain: { en: 'public domain', zh: '公有领域' },
  missing: { en: 'The picture is not here', zh: '图片暂时看不到' },
  instead: { en: 'Play on with numbers', zh: '可以先用数字接着玩' },
});

export const creditOf = ({ author, licence }: Picture): string =>
  [author, licence === 'public domain' ? t.publicDomain : licence].filter(Boolean).join(' · ');

/** The label under a print, or under the numbers that stand in for a missing one. */
export function Caption({ picture }: { picture?: Picture }): JSX.Element {
  return (
    <>
      <cite>{picture ? inLanguage(picture.title) : t.missing}</cite>
      <span>{picture ? creditOf(picture) : t.instead}</span>
    </>
  );
}
