import { psuScales } from '#server/features/money/psu/tables.ts';
import { fundingRates } from '#server/features/money/declarations/tables.ts';
import { feePrices, fees } from '#server/features/money/fees/tables.ts';
import { billingRules, dailyRates } from '#server/features/money/tariffs/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import type { PgTable } from 'drizzle-orm/pg-core';

/** Reads a centre's prices, and gives the function that writes them into the centre that the transaction is then in. */
export async function readPrices(
  tx: Tx,
  wanted: { settings?: boolean; fees?: boolean },
): Promise<() => Promise<void>> {
  const tables = [
    ...(wanted.settings ? [dailyRates, billingRules, psuScales, fundingRates] : []),
    ...(wanted.fees ? [fees, feePrices] : []),
  ];
  const copies: { table: PgTable; rows: object[] }[] = [];
  for (const table of tables) copies.push({ table, rows: await tx.select().from(table) });
  return async () => {
    for (const { table, rows } of copies)
      if (rows.length > 0)
        await tx.insert(table).values(rows.map((row) => ({ ...row, centerId: undefined })));
  };
}
