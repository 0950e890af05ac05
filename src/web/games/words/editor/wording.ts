import { catalogue } from '../../../i18n/catalogue.ts';

export const editorText = catalogue({
  test: { en: 'Test', zh: '试玩' },
  solution: { en: 'Solution', zh: '解法' },
  adopt: { en: 'Make it my solution', zh: '记为我的解法' },
  author: { en: 'Author', zh: '作者' },
  size: { en: 'Board size', zh: '棋盘大小' },
  details: { en: 'Name, author and solution', zh: '名称、作者和解法' },
  whereToType: { en: 'Choose the cell where it begins.', zh: '请点句子开头所在的格子。' },
  whereToPaste: { en: 'Choose the cell for its top left corner.', zh: '请点一个格子，它的左上角会放在那里。' },
  nudge: { en: 'Nudge and hints', zh: '给玩家的提示' },
  without: { en: 'Can it be won without a rule?', zh: '少一条规则还能过关吗？' },
  newWords: { en: 'Use the new words and letters', zh: '使用新的词和字母' },
  makePack: { en: 'Make a pack', zh: '制作关卡包' },
});
