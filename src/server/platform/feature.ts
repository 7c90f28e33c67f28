import type { Route } from './http/route.ts';
import type { Job, Schedule } from './jobs/job.ts';
import type { Services } from './services.ts';

/** What a feature's `index.ts` hands to the application. */
export interface Feature {
  /** Groups its routes in the OpenAPI document. */
  name: string;
  routes: Route[];
  jobs?: Job[];
  schedules?: Schedule[];
  /** Runs at each start, before the first request. Several instances may run it at once. */
  start?: (services: Services) => Promise<unknown>;
}
