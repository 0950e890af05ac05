import { randomBytes } from 'node:crypto';
import type { Page } from '@playwright/test';

/** The summary of a level that was just solved at par. */
export const wonLevel = (game: string, { slug, puzzle, par }, changes = {}) => ({
  id: randomBytes(16).toString('hex'),
  game,
  identity: puzzle,
  options: {},
  origin: { kind: 'level', slug },
  startedAt: Date.now(),
  players: 1,
  outcome: 'won',
  begun: true,
  assisted: false,
  milliseconds: 60_000,
  totals: { moves: par },
  ...changes,
});

/** Stores summaries without their records, which no list reads. A page of the app must have been opened. */
export const seedPlays = (page: Page, summaries: object[]) =>
  page.evaluate(
    (rows) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('fewmoves-main');
        opening.onsuccess = () => {
          const writing = opening.result.transaction('summaries', 'readwrite');
          for (const row of rows) writing.objectStore('summaries').put(row);
          writing.oncomplete = resolve;
          opening.result.close();
        };
      }),
    summaries,
  );
