import type { TestProject } from 'vitest/node';
import { findPostgres, startPostgres } from './postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** The cluster's URL in the `postgres` project, and empty in the `sqlite` one. */
    cluster: string;
  }
}

/** The global set-up of the `postgres` project. */
export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed. On Debian: apt-get install postgresql');
  const { url, stop } = await startPostgres(programs);
  project.provide('cluster', url);
  return stop;
}
