import { defineProblems } from '../../core/problem.ts';

type Site = { site: string };

export const problems = defineProblems('replay', {
  unknown: () => ({
    en: 'This is neither a Jstris replay code nor a TETR.IO .ttr file.',
    zh: '这既不是 Jstris 的回放代码，也不是 TETR.IO 的 .ttr 文件。',
  }),
  link: ({ site }: Site) => ({
    en: `That is a link to ${site}, and this app never goes to another site. Download the replay there, and open that.`,
    zh: `这是 ${site} 的链接，本应用不会访问别的网站。请先在那里下载回放，再打开下载的文件。`,
  }),
  damaged: ({ site }: Site) => ({
    en: `This ${site} replay is damaged or cut short.`,
    zh: `这个 ${site} 回放已损坏，或者不完整。`,
  }),
  notSolo: ({ site }: Site) => ({
    en: `This is a ${site} match of several players. Only solo games can be opened.`,
    zh: `这是 ${site} 的多人对战回放，目前只能打开单人游戏。`,
  }),
  /** `setting` is the site's own name for it, which is the same in every language. */
  unsupported: ({ site, setting }: Site & { setting: string }) => ({
    en: `This ${site} game was played with ${setting}, which cannot be replayed here.`,
    zh: `这局 ${site} 用了 ${setting}，这里无法重现。`,
  }),
  otherVersion: ({ version }: { version: number }) => ({
    en: `This Jstris replay is of version ${version}. Only version 3 can be opened.`,
    zh: `这个 Jstris 回放是第 ${version} 版的，目前只能打开第 3 版。`,
  }),
  otherMode: () => ({
    en: 'Of Jstris games, only Sprint, Cheese Race and Ultra can be opened, with the usual rules and pieces.',
    zh: 'Jstris 的对局里，只能打开使用常规规则和方块的 Sprint、Cheese Race 和 Ultra。',
  }),
  tooLong: ({ pieces }: { pieces: number }) => ({
    en: `Replays of up to ${pieces} pieces can be opened.`,
    zh: `最多只能打开 ${pieces} 块的回放。`,
  }),
  diverges: ({ site }: Site) => ({
    en: `This ${site} game does not replay here to the lines that it states, so its review would be wrong.`,
    zh: `这局 ${site} 在这里重现不出它记录的行数，复盘会不准，所以没有打开。`,
  }),
});
