import { writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { startPuzzle } from '../core/game.ts';
import type { Language } from '../core/language.ts';
import { CELL } from '../core/paper.ts';
import { svgFile } from '../core/svg.ts';
import { forShowing } from '../input/read-files.ts';
import { answerEach, chooseGame, type InputFlags, puzzleRules, readBatch } from './inputs.ts';
import { print, printable, printJson, language as systemLanguage } from './terminal.ts';
import { chooseFlag } from './usage.ts';
import { writing } from './write-file.ts';

interface DrawFlags extends InputFlags {
  readonly out?: string;
  readonly language?: string;
}

/** The size at which a drawing opens. It scales to any other. */
const CELL_MILLIMETRES = 15;

/** `sheet.svg` becomes `sheet-03.svg`, so that the files sort in the order of their puzzles. */
function numbered(path: string, number: number, count: number): string {
  if (count === 1) return path;
  const stem = path.slice(0, path.length - extname(path).length);
  return `${stem}-${String(number).padStart(String(count).length, '0')}${extname(path)}`;
}

export async function draw(gameId: string, puzzle: string | undefined, flags: DrawFlags): Promise<void> {
  const game = chooseGame(gameId, 'paper');
  const language = chooseFlag('--language', flags.language ?? systemLanguage, ['en', 'zh']) as Language;
  const [rules, paper, batch] = await Promise.all([puzzleRules(game), game.paper(), readBatch(game, puzzle, flags)]);
  const { entries } = await forShowing(batch);

  await answerEach(entries, flags, async (entry) => {
    const drawing = paper.draw(startPuzzle(rules, entry.puzzle), language);
    const svg = svgFile(drawing, entry.title ?? game.name[language], CELL_MILLIMETRES / CELL);
    const file = flags.out === undefined ? undefined : numbered(flags.out, entries.indexOf(entry) + 1, entries.length);
    if (file !== undefined) writing(file, () => writeFileSync(file, `${svg}\n`));
    if (flags.json) printJson(file === undefined ? { svg } : { file });
    else print(file === undefined ? svg : printable(file));
  });
}
