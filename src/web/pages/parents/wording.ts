import { catalogue, plural } from '../../i18n/catalogue.ts';

export const parentsText = catalogue({
  title: { en: "A parent's limits", zh: '家长管理' },
  askParent: { en: 'Ask a parent', zh: '请家长来一下' },
  minutes: { en: (count: number) => plural(count, 'minute'), zh: (count: number) => `${count} 分钟` },
  more: { en: (count: number) => `${count} more minutes today`, zh: (count: number) => `今天再加 ${count} 分钟` },
});

/** What a parent can add to a day, at one press. */
export const MORE_MINUTES = 15;
