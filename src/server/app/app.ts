import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';
import { refusals } from '../../protocol/refusals.ts';
import { describeError } from '../base/log.ts';
import { type ApiSettings, createApi } from './api.ts';
import { type Site, serveSite } from './site.ts';

const SELF = "'self'";
const NONE = "'none'";

const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [SELF],
    // The Falling Blocks bot is WebAssembly. This lets no text run as a script.
    scriptSrc: [SELF, "'wasm-unsafe-eval'"],
    workerSrc: [SELF],
    styleSrc: [SELF],
    // Boards place their pieces with style attributes.
    styleSrcAttr: ["'unsafe-inline'"],
    // A player's own pictures never leave the device.
    imgSrc: [SELF, 'blob:', 'data:'],
    objectSrc: [NONE],
    baseUri: [NONE],
    formAction: [SELF],
    frameAncestors: [SELF],
  },
  // Whether a host is HTTPS-only is for the proxy that holds its certificate to say.
  strictTransportSecurity: false,
  // Under `no-referrer` some browsers hide a request's origin even from its own site.
  referrerPolicy: 'same-origin',
});

export function createApp(site: Site, api: ApiSettings): Hono {
  const base = decodeURI(site.base);
  const app = new Hono().use(securityHeaders, compress({ encoding: 'gzip' }));
  app.route(base, createApi(api));
  if (base !== '/') {
    const home = (path: string): Hono =>
      app.get(path, (context) => context.redirect(site.base + new URL(context.req.url).search));
    home('/');
    home(base.slice(0, -1));
  }
  app.route(base, serveSite(site));
  app.onError((error, context) => {
    api.log.error('request failed', { path: context.req.path, error: describeError(error) });
    return context.json({ error: refusals.failed() }, 500);
  });
  return app;
}
