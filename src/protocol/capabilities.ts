// Apart from the table of routes, since every page asks this as it starts and most never call another route.
import * as v from 'valibot';
import { instant } from './values.ts';

export const CAPABILITIES_PATH = 'v1/server';

export const capabilitiesSchema = v.object({
  version: v.string(),
  accounts: v.boolean(),
  registration: v.boolean(),
  now: instant,
});
