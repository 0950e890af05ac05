import * as v from 'valibot';
import * as accounts from './accounts.ts';
import * as boards from './boards.ts';
import { contentSchema, packSchema } from './content.ts';
import { LIMITS } from './limits.ts';
import { ratingsPageSchema, ratingsQuery } from './ratings.ts';
import * as sync from './sync.ts';
import { id, instant, nothing } from './values.ts';

export interface Route {
  readonly method: 'GET' | 'POST';
  /** Under the app's base path. `:name` stands for that field of the input. */
  readonly path: string;
  readonly summary: string;
  /** Whether it needs the session cookie. */
  readonly signedIn: boolean;
  /** The fields of the path, with those of the query (GET) or of the JSON body (POST). */
  readonly input: v.ObjectSchema<v.ObjectEntries, undefined>;
  /** The answer's JSON, or its media type if it is a file. */
  readonly output: v.GenericSchema | 'image/*';
  readonly maxBytes?: number;
}

const get = (path: string) => ({ method: 'GET', path: `api/${path}`, signedIn: false, input: nothing }) as const;
const post = (path: string) => ({ ...get(path), method: 'POST', output: nothing }) as const;
const byId = v.object({ id });

/** The whole HTTP API. The server's router, its OpenAPI description and the client are all made from this table. */
export const routes = {
  health: {
    ...get('health'),
    summary: 'Says that the server is up and can reach its database',
    output: v.object({ status: v.literal('ok'), version: v.string() }),
  },
  openApi: { ...get('openapi.json'), summary: 'Describes this API', output: v.looseObject({}) },
  capabilities: {
    ...get('v1/server'),
    summary: 'Says what this server offers. Without `accounts` it has no sync or leaderboards either',
    output: v.object({ version: v.string(), accounts: v.boolean(), registration: v.boolean(), now: instant }),
  },

  captcha: { ...get('v1/captcha'), summary: 'Sets a proof-of-work challenge', output: accounts.challengeSchema },
  register: {
    ...post('v1/accounts'),
    summary: 'Makes an account and signs in',
    input: accounts.registrationForm,
    output: accounts.welcomeSchema,
  },
  signIn: {
    ...post('v1/session'),
    summary: 'Signs in',
    input: accounts.signInForm,
    output: v.object({ account: accounts.accountSchema }),
  },
  session: {
    ...get('v1/session'),
    summary: 'Says who is signed in, and extends the session',
    output: v.object({ account: v.nullable(accounts.accountSchema) }),
  },
  signOut: { ...post('v1/session/end'), summary: 'Signs this browser out' },
  recover: {
    ...post('v1/recovery'),
    summary: 'Spends the recovery code to set a password, ends every session, signs in and gives a new code',
    input: accounts.recoveryForm,
    output: accounts.welcomeSchema,
  },
  signOutEverywhere: { ...post('v1/account/sign-out'), signedIn: true, summary: 'Ends every session, this one too' },
  changePassword: {
    ...post('v1/account/password'),
    signedIn: true,
    summary: 'Changes the password and ends every other session',
    input: accounts.passwordForm,
  },
  renewRecoveryCode: {
    ...post('v1/account/recovery-code'),
    signedIn: true,
    summary: 'Replaces the recovery code',
    input: accounts.confirmingForm,
    output: accounts.welcomeSchema,
  },
  exportAccount: {
    ...get('v1/account/export'),
    signedIn: true,
    summary: 'Gives all that the server holds about the account',
    output: accounts.exportSchema,
  },
  deleteAccount: {
    ...post('v1/account/delete'),
    signedIn: true,
    summary: 'Deletes the account, with its synced data and scores',
    input: accounts.confirmingForm,
  },

  pull: {
    ...get('v1/sync'),
    signedIn: true,
    summary: 'Gives the items that changed after a cursor',
    input: sync.pullQuery,
    output: sync.pulledSchema,
  },
  push: {
    ...post('v1/sync'),
    signedIn: true,
    summary: 'Stores changed items',
    input: sync.pushBody,
    output: sync.pushedSchema,
    maxBytes: LIMITS.pushBytes,
  },

  deal: {
    ...post('v1/deals'),
    signedIn: true,
    summary: 'Deals a ranked run',
    input: boards.dealBody,
    output: boards.dealSchema,
  },
  submit: {
    ...post('v1/scores'),
    signedIn: true,
    summary: 'Replays the record of a dealt run and ranks it, or says why not',
    input: boards.submissionBody,
    output: boards.rankedSchema,
    maxBytes: LIMITS.submissionBytes,
  },
  board: {
    ...get('v1/boards/:board'),
    summary: 'Gives a page of a leaderboard: by default the first, of all time',
    input: boards.boardQuery,
    output: boards.boardPageSchema,
  },
  replay: {
    ...get('v1/scores/:id'),
    summary: 'Gives the record behind a row',
    input: byId,
    output: boards.replaySchema,
  },
  ratings: {
    ...get('v1/ratings/:game'),
    summary: "Gives a page of a game's ratings, which come from quick matches between signed-in players",
    input: ratingsQuery,
    output: ratingsPageSchema,
  },

  content: { ...get('v1/content'), summary: "Lists the host's pictures and level packs", output: contentSchema },
  picture: { ...get('v1/pictures/:id'), summary: "Gives one of the host's pictures", input: byId, output: 'image/*' },
  pack: { ...get('v1/packs/:id'), summary: "Gives one of the host's level packs", input: byId, output: packSchema },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof routes;
export type Input<Name extends RouteName> = v.InferOutput<(typeof routes)[Name]['input']>;
export type Output<Name extends RouteName> = (typeof routes)[Name]['output'] extends infer Schema extends
  v.GenericSchema
  ? v.InferOutput<Schema>
  : Response;
