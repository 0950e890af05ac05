import { type ChildProcess, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { ServerSettings } from '../start.ts';
import { temporaryFolder } from './server.ts';

export interface ServerProcess {
  readonly child: ChildProcess;
  readonly home: string;
  readonly printed: { out: string; err: string };
}

export const dataFlags = ({
  dataFolder,
  databaseUrl,
}: Pick<ServerSettings, 'dataFolder' | 'databaseUrl'>): string[] => [
  ...['--data', dataFolder],
  ...(databaseUrl ? ['--database', databaseUrl] : []),
];

/** Runs the built command's server, with a stand-in for the app, until the test ends. */
export function spawnServer(command: string, args: readonly string[], env: NodeJS.ProcessEnv): Promise<ServerProcess> {
  const site = temporaryFolder();
  writeFileSync(join(site, 'index.html'), 'home');
  writeFileSync(join(site, 'manifest.webmanifest'), '{}');
  const child = spawn(process.execPath, [command, '--port', '0', ...args], { env: { ...env, FEWMOVES_WEB: site } });
  const ended = new Promise((resolve) => child.once('close', resolve));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  const printed = { out: '', err: '' };
  return new Promise((resolve, reject) => {
    child.stderr.setEncoding('utf8').on('data', (text) => {
      printed.err += text;
    });
    child.stdout.setEncoding('utf8').on('data', (text) => {
      printed.out += text;
      if (printed.out.includes('Ctrl+C')) resolve({ child, printed, home: /http:\S+/.exec(printed.out)?.[0] ?? '' });
    });
    void ended.then(() => reject(new Error(`The server ended: ${printed.err}`)));
  });
}
