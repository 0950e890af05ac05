import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { startServer } from '../server/start.ts';
import { openWindow } from './open-window.ts';
import { problems } from './problems.ts';
import { print, say } from './terminal.ts';
import { UsageError, wholeNumber } from './usage.ts';

const DEFAULT_PORT = '8630';
const THIS_MACHINE = '127.0.0.1';
const EVERY_NETWORK = '0.0.0.0';

/** This file is built into `dist/node`, beside `dist/web`. */
const BUILT_APP = '../web';

interface ServeFlags {
  readonly port?: string;
  readonly host?: string;
  readonly lan?: boolean;
  readonly app?: boolean;
}

function chooseHost({ host, lan }: ServeFlags, { FEWMOVES_HOST, FEWMOVES_LAN = '' }: NodeJS.ProcessEnv): string {
  if (host && lan) throw new UsageError(problems.hostAndLan());
  if (host || lan) return host || EVERY_NETWORK;
  return FEWMOVES_HOST || (/^(1|true|yes)$/i.test(FEWMOVES_LAN) ? EVERY_NETWORK : THIS_MACHINE);
}

function lanAddresses(): string[] {
  const networks = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return networks.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { env } = process;
  const host = chooseHost(flags, env);
  const portSource = flags.port === undefined ? 'FEWMOVES_PORT' : '--port';
  const port = wholeNumber(portSource, flags.port ?? (env.FEWMOVES_PORT || DEFAULT_PORT), 0, 65_535);
  const webRoot = env.FEWMOVES_WEB || fileURLToPath(new URL(BUILT_APP, import.meta.url));
  const server = await startServer({ host, port, webRoot });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.close);

  const isOpenToAll = host === EVERY_NETWORK || host === '::';
  const here = server.urlAt(isOpenToAll ? THIS_MACHINE : host);
  print(say({ en: `Fewmoves is running at ${here}`, zh: `《几步》已启动：${here}` }));
  for (const url of isOpenToAll ? lanAddresses().map(server.urlAt) : []) {
    print(say({ en: `Others on this network can open ${url}`, zh: `同一网络中的其他设备可以访问：${url}` }));
  }
  print(say({ en: 'Press Ctrl+C to stop.', zh: '按 Ctrl+C 停止。' }));
  if (flags.app) await openWindow(here);
}
