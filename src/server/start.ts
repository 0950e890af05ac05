import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createApp } from './app.ts';
import { problems } from './problems.ts';
import { openSite } from './site.ts';

/** How long requests in progress may take to finish once the server is closing. */
const GRACE_MILLISECONDS = 2000;

export interface ServerSettings {
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** The folder of the built app. */
  readonly webRoot: string;
}

export interface RunningServer {
  /** The home page's address for someone who knows this machine as `host`. */
  urlAt(host: string): string;
  close(): Promise<void>;
}

export async function startServer({ host, port, webRoot }: ServerSettings): Promise<RunningServer> {
  const site = await openSite(webRoot);
  const server = createServer(getRequestListener(createApp(site).fetch));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw code === 'EADDRINUSE' ? problems.portInUse({ port }) : problems.cannotListen({ host, port, code });
  }
  const address = server.address() as AddressInfo;
  return {
    urlAt: (name) => `http://${isIPv6(name) ? `[${name}]` : name}:${address.port}${site.base}`,
    async close() {
      setTimeout(() => server.closeAllConnections(), GRACE_MILLISECONDS).unref();
      await once(server.close(), 'close');
    },
  };
}
