import type { Grid } from './grid.ts';

/** A file is judged by its content. Its reader is loaded only now, as most servers never need one. */
export async function openFile(bytes: Buffer): Promise<Grid[]> {
  return bytes.toString('latin1', 0, 4) === 'PK\u0003\u0004'
    ? (await import('./xlsx.ts')).readXlsx(bytes)
    : [(await import('./csv.ts')).readCsv(bytes)];
}
