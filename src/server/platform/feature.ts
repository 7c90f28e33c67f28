import type { Bilingual } from '#contract/language.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import type { Seed } from './demo.ts';
import type { Eraser } from './erasure.ts';
import type { Route, WriteGuard } from './http/route.ts';
import type { Job, Schedule } from './jobs/job.ts';
import type { Scope } from './scope.ts';
import type { Services } from './services.ts';
import type { Sheets } from './sheets.ts';
import type { StoredFile } from './storage/files.ts';

/** A file of an export: a stored one, or one that is drawn as the archive is sent. */
export interface Paper {
  folder: Bilingual;
  name: string;
  date: Date;
  content: (StoredFile & { centerId: string }) | (() => Promise<Buffer>);
}

/** What a feature's `index.ts` hands to the application. */
export interface Feature {
  /** Groups its routes in the OpenAPI document. */
  name: string;
  routes: Route[];
  guardsWrites?: WriteGuard;
  sheets?: Sheets;
  /** Its files in the exports: the whole centre's without a caller, or else those that the caller may keep. */
  papers?: (scope: Scope, caller?: Caller) => Promise<Paper[]>;
  /** Its files that only some people read, in both exports: those of the person who asks. */
  privatePapers?: (reader: Caller) => Promise<Paper[]>;
  /** What it has for this caller to do. An item with a count of 0 is dropped. */
  todos?: (caller: Caller) => Promise<TodoItem[]>;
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
