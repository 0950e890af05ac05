import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

/** Builds the app into `folder`, with other settings than `dist` has. */
export async function buildApp(folder: string, settings: Record<string, string>) {
  const args = ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder];
  await promisify(execFile)(process.execPath, args, { env: { ...process.env, NODE_ENV: 'production', ...settings } });
}

/** The built app on a host that only serves files. `rewrite` may change a text file, to stand for another build. */
export async function staticHost(root = 'dist/web') {
  const host = { url: '', rewrite: (_path, text) => text, close: () => {} };
  const app = new Hono();
  app.use(async (context, next) => {
    await next();
    context.header('Cache-Control', 'no-cache');
    if (!/html|javascript/.test(context.res.headers.get('Content-Type') ?? '')) return;
    context.res = new Response(host.rewrite(context.req.path, await context.res.text()), context.res);
    context.res.headers.delete('Content-Length');
  });
  app.use(serveStatic({ root }));
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  host.url = `http://127.0.0.1:${server.address().port}`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
