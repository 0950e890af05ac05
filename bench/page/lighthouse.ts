import lighthouse from 'lighthouse';

const PAGES = ['', 'klotski', 'slide', 'words', 'blocks'];

/** A first visit to each page, on Lighthouse's default phone and slow 4G. */
export async function lighthouseScores(home: string, port: number): Promise<string[]> {
  const lines: string[] = [];
  for (const path of PAGES) {
    const result = await lighthouse(home + path, { port, onlyCategories: ['performance', 'accessibility'] });
    if (!result) throw new Error(`Lighthouse gave no result for /${path}`);
    const { categories, audits } = result.lhr;
    const scores = Object.values(categories).map(({ id, score }) => `${id} ${Math.round(100 * (score ?? 0))}`);
    const figures = categories.performance.auditRefs
      .filter(({ weight }) => weight > 0)
      .map(({ id, acronym }) => `${acronym} ${audits[id].displayValue}`);
    lines.push(`Lighthouse /${path}: ${scores.join(', ')} (${figures.join(', ')})`);
  }
  return lines;
}
