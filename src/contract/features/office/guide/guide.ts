import type { Bilingual } from '#contract/language.ts';

export const readerships = ['office', 'team', 'families', 'everyone'] as const;
export type Readers = (typeof readerships)[number];

/** Each is taken from the demo by `scripts/screenshots.js`. */
export const phonePictures = ['today', 'day', 'feed', 'shifts', 'messages', 'invoices'] as const;
export type PhonePicture = (typeof phonePictures)[number];
export type Picture =
  | PhonePicture
  | 'dashboard'
  | 'takeover'
  | 'settings'
  | 'admissions'
  | 'child'
  | 'contracts'
  | 'week'
  | 'absences'
  | 'rota'
  | 'tablet'
  | 'payments'
  | 'bank'
  | 'caf'
  | 'documents'
  | 'reports';

export interface Guide {
  /** Its French address: see `addressIn`. */
  path: string;
  readers: Readers;
  picture: Picture;
  /** The application's pages whose help link leads here. Each stands for the pages under it too. */
  screens: string[];
  title: Bilingual;
  summary: Bilingual;
  steps: Bilingual<string[]>;
}
