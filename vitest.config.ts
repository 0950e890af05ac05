import { defineConfig } from 'vitest/config';
import { findPostgres } from './src/server/testing/postgres.ts';

const SERVER = 'src/server/**';

const hasPostgres = !!process.env.FEWMOVES_REQUIRE_POSTGRES || !!findPostgres();
if (!hasPostgres) console.warn('PostgreSQL is not installed, so the server is tested on SQLite only.');

/** `--mode slow` runs the `*.slow.test.ts` files, and only those. */
const SUITES = ['slow', 'cluster'];

/** The server's tests run once on each database. */
export default defineConfig(({ mode }) => {
  const [files, slow] = SUITES.includes(mode)
    ? [`*.${mode}.test.ts`, []]
    : ['*.test.ts', SUITES.map((suite) => `**/*.${suite}.test.ts`)];
  const project = (name: string, folders: string, more: object) => ({
    extends: true as const,
    test: { name, include: [`${folders}/${files}`], exclude: slow, ...more },
  });
  return {
    test: {
      setupFiles: ['scripts/seed-property-tests.ts'],
      // The default spares a core, which on a machine of two is half.
      maxWorkers: '100%',
      // A limit for hangs only: speed is measured by `npm run bench`.
      testTimeout: 120_000,
      hookTimeout: 120_000,
      projects: [
        project('unit', '{src,scripts}/**', { exclude: [SERVER, ...slow] }),
        project('sqlite', SERVER, { provide: { cluster: '' } }),
        ...(hasPostgres ? [project('postgres', SERVER, { globalSetup: 'src/server/testing/with-postgres.ts' })] : []),
      ],
    },
  };
});
