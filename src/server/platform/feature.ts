import type { Seed } from './demo.ts';
import type { Eraser } from './erasure.ts';
import type { Route, WriteGuard } from './http/route.ts';
import type { Job, Schedule } from './jobs/job.ts';
import type { Services } from './services.ts';
import type { Sheets } from './sheets.ts';

/** What a feature's `index.ts` hands to the application. */
export interface Feature {
  /** Groups its routes in the OpenAPI document. */
  name: string;
  routes: Route[];
  guardsWrites?: WriteGuard;
  sheets?: Sheets;
  /** Features erase in the reverse of their order, so each can still read what it imports. */
  erases?: Eraser;
  /** The demo is built in two rounds, each in the features' order: what is agreed, then what happened. */
  seedsRecords?: Seed;
  seedsDays?: Seed;
  jobs?: Job[];
  schedules?: Schedule[];
  /** Runs at each start, before the first request. Several instances may run it at once. */
  start?: (services: Services) => Promise<unknown>;
}
