import type { IncomingHttpHeaders } from 'node:http';
import type { Caller } from '#server/access/actor.ts';
import type { Route } from './http/route.ts';
import type { Job, Schedule } from './jobs/job.ts';
import type { Services } from './services.ts';
/** Runs around the handler of every signed-in write, in its transaction. It may run it again after a rollback. */
export type WriteGuard = (
  caller: Caller,
  headers: IncomingHttpHeaders,
  write: () => Promise<unknown>,
) => Promise<unknown>;

/** What a feature's `index.ts` hands to the application. */
export interface Feature {
  /** Groups its routes in the OpenAPI document. */
  name: string;
  routes: Route[];
  guardsWrites?: WriteGuard;
  jobs?: Job[];
  schedules?: Schedule[];
  /** Runs at each start, before the first request. Several instances may run it at once. */
  start?: (services: Services) => Promise<unknown>;
}
