import type { JSX } from 'preact';
import { catalogue } from '../i18n/catalogue.ts';
import { common } from '../i18n/common.ts';
import { CopyField } from './copy-field.tsx';
import { shareableLink } from './links.ts';

const t = catalogue({
  tooLong: { en: 'This is too large for a link. Share it as a file.', zh: '内容太大，无法生成链接，请改用文件分享。' },
});

/** The link to a path in the app, ready to copy, unless it is too long to be one. */
export function ShareLink({ path }: { path: string }): JSX.Element {
  const link = shareableLink(path);
  return link ? <CopyField label={common.link} value={link} /> : <p>{t.tooLong}</p>;
}
