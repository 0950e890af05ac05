import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import { games } from '../src/games/index.ts';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

/** Those of the home page's later part. Every icon is reached through the library's index, so imports do not tell. */
const HOME_ICONS = /\/icons\/(play|monitor-down)\.mjs$/;

const mainOf = (game: string): string => normalizePath(resolve(`src/web/games/${game}/main.tsx`));

function importedBy(root: string, graph: Graph): Set<string> {
  const found = new Set([root]);
  for (const id of found) for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) found.add(imported);
  return found;
}

/**
 * A game's page is five scripts: the shell, the client of the server, what it shares with the home page, the kit that
 * games share, and its own. Left alone, every icon and helper that two pages share would be a request of its own: ninety
 * for one game.
 */
export function chunkGroups(): Rolldown.CodeSplittingGroup[] {
  let needs: { readonly game: string; readonly modules: Set<string> }[] | undefined;
  let client: Set<string> | undefined;
  let home: Set<string> | undefined;
  function isClient(id: string, graph: Graph): boolean {
    client ??= importedBy(normalizePath(resolve('src/web/api/client.ts')), graph);
    return client.has(id);
  }
  /** What the home page's later part shares with the games. In the kit, it would make the home page fetch all of that. */
  function isAlsoAtHome(id: string, graph: Graph): boolean {
    home ??= importedBy(normalizePath(resolve('src/web/pages/home/own.tsx')), graph);
    const isUsed = id.includes('/lucide-preact/') ? HOME_ICONS.test(id) : home.has(id);
    return isUsed && usersOf(id, graph).length > 0;
  }
  function usersOf(id: string, graph: Graph): string[] {
    needs ??= games.map(({ id: game }) => ({ game, modules: importedBy(mainOf(game), graph) }));
    return needs.filter(({ modules }) => modules.has(id)).map(({ game }) => game);
  }
  return [
    { name: 'shell', tags: ['$initial'], priority: 4 },
    { debugName: 'client', name: (id, graph) => (isClient(id, graph) ? 'client' : null), priority: 3 },
    { debugName: 'plays', name: (id, graph) => (isAlsoAtHome(id, graph) ? 'plays' : null), priority: 2 },
    { debugName: 'kit', name: (id, graph) => (usersOf(id, graph).length > 1 ? 'kit' : null), priority: 1 },
    { debugName: 'game', name: (id, graph) => usersOf(id, graph)[0] ?? null },
  ];
}
