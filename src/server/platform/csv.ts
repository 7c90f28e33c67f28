import { stringify } from 'csv-stringify/sync';
import { csvOptions, type Cell } from '#contract/csv.ts';

/** Pass amounts as numbers. */
export function writeCsv(header: string[], rows: Cell[][]): Buffer {
  return Buffer.from(stringify([header, ...rows], csvOptions));
}
