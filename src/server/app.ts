import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { etag } from 'hono/etag';
import { secureHeaders } from 'hono/secure-headers';
import { createApi } from './api.ts';
import { problems } from './problems.ts';
import { type Site, serveSite } from './site.ts';

const SELF = "'self'";
const NONE = "'none'";

const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [SELF],
    scriptSrc: [SELF],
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
});

export function createApp(site: Site): Hono {
  const base = decodeURI(site.base);
  const app = new Hono().use(securityHeaders, compress({ encoding: 'gzip' }));
  app.route(`${base}api`, createApi(site.base));
  if (base !== '/') {
    const home = (path: string): Hono =>
      app.get(path, (context) => context.redirect(site.base + new URL(context.req.url).search));
    home('/');
    home(base.slice(0, -1));
  }
  app.get(`${base}*`, etag({ weak: true }), (context) => serveSite(site, context));
  app.onError((error, context) => {
    console.error(`${context.req.method} ${new URL(context.req.url).pathname}: ${error}`);
    return context.json({ error: problems.failed() }, 500);
  });
  return app;
}
