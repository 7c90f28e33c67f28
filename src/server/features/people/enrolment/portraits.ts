import { eq, type SQL } from 'drizzle-orm';
import * as api from '#contract/features/people/enrolment/endpoints.ts';
import { prescriptionMegabytes } from '#contract/features/people/prescriptions/rules.ts';
import { onChild, familiesAndStaff } from '#server/access/policy.ts';
import { knowsChild, readsChild } from '#server/access/rules.ts';
import { changeCenter } from '#server/features/identity/index.ts';
import { children } from '#server/features/people/children/tables.ts';
import { takeTurn } from '#server/platform/db/sql.ts';
import { route } from '#server/platform/http/route.ts';
import { extensionOf } from '#server/platform/media/formats.ts';
import { receiveMedia } from '#server/platform/media/multipart.ts';
import type { PreparedMedia } from '#server/platform/media/prepare.ts';
import { keepMedia } from '#server/platform/media/take.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { showFile } from '#server/platform/storage/downloads.ts';
import { dropFile } from '#server/platform/storage/files.ts';
import { files } from '#server/platform/storage/tables.ts';
import { notAPicture } from './messages.ts';
import { portraits } from './tables.ts';

export const findPortraits = ({ tx }: Scope, which?: SQL) =>
  tx
    .select({ childId: children.id, name: children.name, file: files })
    .from(portraits)
    .innerJoin(files, eq(files.id, portraits.fileId))
    .innerJoin(children, eq(children.id, portraits.childId))
    .where(which);

export async function removePortrait(scope: Scope, childId: string): Promise<void> {
  await takeTurn(scope.tx, `portrait ${childId}`);
  const [removed] = await scope.tx.delete(portraits).where(eq(portraits.childId, childId)).returning();
  if (removed) await dropFile(scope, removed.fileId);
}

/** Only the thumbnail is kept, which has no metadata. */
async function setPortrait(scope: Scope, childId: string, media?: PreparedMedia): Promise<void> {
  if (media?.kind !== 'image' || !media.thumbnail) throw notAPicture();
  await removePortrait(scope, childId);
  await keepMedia(scope, media);
  await dropFile(scope, media.display.id);
  await scope.tx.insert(portraits).values({ childId, fileId: media.thumbnail.id });
  if (!scope.center.hasPortraits) await changeCenter(scope, { hasPortraits: true });
}

export const portraitRoutes = [
  route(api.listPortraits, {
    allow: familiesAndStaff,
    async handle(caller) {
      const seen = await findPortraits(caller, knowsChild.where(caller, portraits.childId));
      return Object.fromEntries(seen.map(({ childId, file }) => [childId, file.id.slice(0, 8)]));
    },
  }),
  route(api.readPortrait, {
    allow: onChild(knowsChild),
    async handle(caller, { id }) {
      const { file, name } = found((await findPortraits(caller, eq(portraits.childId, id)))[0]);
      return showFile(file, `${name}.${extensionOf(file.type)}`);
    },
  }),
  route(api.uploadPortrait, {
    allow: onChild(readsChild),
    audit: 'portrait.upload',
    async prepare(_, exchange, asCaller) {
      const rules = { field: 'file', maxFiles: 1, maxBytes: prescriptionMegabytes * 1024 * 1024 };
      return (await receiveMedia(exchange, await asCaller(({ center }) => center), rules)).media;
    },
    handle: (caller, { id }, [media]) => setPortrait(caller, id, media),
  }),
  route(api.removePortrait, {
    allow: onChild(readsChild),
    evenExpired: true,
    audit: 'portrait.delete',
    handle: (caller, { id }) => removePortrait(caller, id),
  }),
];
