// `npx tsx scripts/rate-levels.ts [GAME ...]` measures the built-in levels, prints them in their order, and writes each
// game's `ratings.ts`.
import { writeFileSync } from 'node:fs';
import { rate } from '../src/core/difficulty.ts';
import { ladders } from './ladders.ts';

const wanted = process.argv.slice(2);
const unknown = wanted.find((game) => !Object.hasOwn(ladders, game));
if (unknown) {
  console.error(`"${unknown}" has no ladder. Choose from: ${Object.keys(ladders).join(', ')}.`);
  process.exit(2);
}

/** As the formatter writes it. */
const keyOf = (slug: string): string => (/^[a-z]\w*$/.test(slug) ? slug : `'${slug}'`);

for (const game of wanted.length > 0 ? wanted : Object.keys(ladders)) {
  const { scale, levels } = ladders[game];
  const rows = levels.map((level) => {
    const traits = scale.measure(level);
    const { difficulty, stars } = rate(scale, traits);
    const figures = `length ${traits.length}, narrowness ${traits.narrowness.toFixed(1)}, setbacks ${traits.setbacks.toFixed(2)}`;
    console.log(
      `${level.slug.padEnd(24)} ${String(difficulty).padStart(3)} ${'*'.repeat(stars).padEnd(5)}  ${figures}`,
    );
    return `  ${keyOf(level.slug)}: [${difficulty}, ${stars}],\n`;
  });
  const text = `// Written by scripts/rate-levels.ts.
import type { Ratings } from '../../core/difficulty.ts';

export const ratings: Ratings = {
${rows.sort().join('')}};
`;
  writeFileSync(new URL(`../src/games/${game}/ratings.ts`, import.meta.url), text);
}
