import { Hono } from 'hono';
import { version } from '../../package.json';
import { problems } from './problems.ts';

const answersJson = (summary: string, schema: object): object => ({
  get: { summary, responses: { 200: { description: 'OK', content: { 'application/json': { schema } } } } },
});

/** A test holds this list equal to the routes below. */
const PATHS = {
  '/api/health': answersJson('Says that the server is up', {
    type: 'object',
    required: ['status', 'version'],
    properties: { status: { const: 'ok' }, version: { type: 'string' } },
  }),
  '/api/openapi.json': answersJson('Describes this API', { type: 'object' }),
};

/** Everything under `/api`. A refusal is `{ error }`, holding a problem's code, parameters and wordings. */
export function createApi(base: string): Hono {
  const description = {
    openapi: '3.1.0',
    info: { title: 'Fewmoves', version },
    servers: [{ url: base }],
    paths: PATHS,
  };
  return new Hono()
    .use(async (context, next) => {
      context.header('Cache-Control', 'no-store');
      await next();
    })
    .get('/health', (context) => context.json({ status: 'ok', version }))
    .get('/openapi.json', (context) => context.json(description))
    .all('*', (context) => context.json({ error: problems.noSuchRoute() }, 404));
}
