import { attachments } from '#server/features/care/attachments/tables.ts';
import { sql } from 'drizzle-orm';
import { planGigabytes } from '#contract/features/identity/centers/rules.ts';
import { effectivePlan } from '#server/access/plan.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { only, rowsOf, takeTurn } from '#server/platform/db/sql.ts';
import { refusal } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { files, uploads } from '#server/platform/storage/tables.ts';
import { postMedia } from './tables.ts';

/* A plan's quota counts the feed's photos and videos, and the files of messages. A health document is never counted, nor refused. */

/** The bytes that count towards the quota. An upload under way counts at the size that it announced. */
export async function storedBytes(tx: Tx): Promise<number> {
  const { bytes } = only(
    await rowsOf<{ bytes: number }>(
      tx,
      sql`select ((select coalesce(sum(size), 0) from ${postMedia} join ${files} on files.id in (file_id, thumbnail_id))
        + (select coalesce(sum(size), 0) from ${attachments} join ${files} on files.id in (file_id, thumbnail_id))
        + (select coalesce(sum(coalesce(size, received)), 0) from ${uploads}))::float8 as bytes`,
    ),
  );
  return bytes;
}

/** The plan's quota in gigabytes. Null, for no limit, on an installation without subscriptions. */
export function quotaOf(scope: Scope): number | null {
  return scope.config.SUBSCRIPTIONS === 'off' ? null : planGigabytes[effectivePlan(scope)];
}

/** Gives a function that refuses a number of further bytes that the quota has no room for. */
export async function roomForMedia(scope: Scope): Promise<(more: number) => void> {
  const gigabytes = quotaOf(scope);
  if (gigabytes === null) return () => {};
  await takeTurn(scope.tx, 'storage');
  const room = gigabytes * 2 ** 30 - (await storedBytes(scope.tx));
  return (more) => {
    if (more <= room) return;
    throw refusal(413, 'storage_quota', {
      fr: `L'espace de la structure pour les photos et vidéos (${gigabytes} Go) est plein. Supprimez d'anciennes publications, ou changez de formule.`,
      en: `The centre’s space for photos and videos (${gigabytes} GB) is full. Delete old posts, or change plan.`,
    });
  };
}

/** Call it once the new files have their rows, so that they are counted. */
export async function refuseIfOverQuota(scope: Scope): Promise<void> {
  const checkRoom = await roomForMedia(scope);
  checkRoom(0);
}
