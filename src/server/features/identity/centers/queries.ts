import { eq } from 'drizzle-orm';
import type { Tx } from '#server/platform/db/driver.ts';
import { only } from '#server/platform/db/sql.ts';
import { centers } from '#server/platform/db/tables.ts';
import { centerSettings } from './tables.ts';

export async function loadSettings(tx: Tx) {
  const row = only(
    await tx.select().from(centerSettings).innerJoin(centers, eq(centers.id, centerSettings.centerId)),
  );
  return { ...row.centers, ...row.center_settings };
}

export type Settings = Awaited<ReturnType<typeof loadSettings>>;
