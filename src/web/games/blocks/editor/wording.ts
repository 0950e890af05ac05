import { catalogue } from '../../../i18n/catalogue.ts';

export const editorText = catalogue({
  import: { en: 'Import a fumen', zh: '导入 fumen' },
  paste: { en: 'A fumen, a link with one, or rows of # and .', zh: 'fumen 代码、含有它的链接，或由 # 和 . 组成的行' },
  allPages: { en: 'Choose a page', zh: '选择一页' },
  clear: { en: 'Clear the field', zh: '清空场地' },
  queue: { en: 'Queue', zh: '序列' },
  queueExample: { en: 'Random', zh: '随机' },
  brush: { en: 'What to paint', zh: '要画什么' },
  garbage: { en: 'Garbage', zh: '垃圾块' },
  easel: {
    en: 'The field. Arrow keys choose a cell, and Space paints or erases it.',
    zh: '场地。用方向键选格，空格键涂上或擦除。',
  },
  cell: {
    en: (column: number, row: number, content: string) => `Column ${column}, row ${row} from the floor: ${content}`,
    zh: (column: number, row: number, content: string) => `第 ${column} 列，从下数第 ${row} 行：${content}`,
  },
});
