import { refuseTooManyValues } from '#server/platform/http/input.ts';
import { showFile } from '#server/platform/storage/downloads.ts';
import { safeFileName } from '#server/platform/http/file-answer.ts';
import { refuseIfOverQuota } from '#server/features/care/feed/quota.ts';
import { megabyte } from '#server/platform/storage/uploads.ts';
import { jsonList } from '#server/platform/db/sql.ts';
import { found, invalid, refusal } from '#server/platform/refusal.ts';
import { files } from '#server/platform/storage/tables.ts';
import { extensionOf } from '#server/platform/media/formats.ts';
import { dropFile, keepFile } from '#server/platform/storage/files.ts';
import { attachments } from './tables.ts';
import { attachmentLimits } from '#contract/features/care/attachments/rules.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type SQL, type SQLWrapper, and, eq, inArray, sql } from 'drizzle-orm';
import type { Paper } from '#server/platform/feature.ts';
import { Exchange } from '#server/platform/http/exchange.ts';
import type { Bilingual } from '#contract/language.ts';
import { Attachment } from '#contract/features/care/attachments/fields.ts';
import { type Attached, receiveAttachments } from '#server/platform/media/attachments.ts';
import type { AsCaller } from '#server/platform/http/route.ts';

/* The photos and PDFs of messages and announcements. Their owners say who may see them. */

const field = 'files';
const { files: maxFiles, megabytes } = attachmentLimits;

const tooMany = () =>
  refusal(400, 'too_many_files', {
    fr: `Un message porte au plus ${maxFiles} fichiers.`,
    en: `A message has at most ${maxFiles} files.`,
    field,
  });

const tooHeavy = () =>
  refusal(413, 'total_too_large', {
    fr: `Les fichiers d'un message pèsent au plus ${megabytes} Mo en tout.`,
    en: `A message’s files weigh at most ${megabytes} MB in all.`,
    field,
  });

/** A form is the files, and the call's JSON body in the field `body`. The route then validates it like any other. */
export async function receiveFiles(
  _input: unknown,
  exchange: Exchange,
  asCaller: AsCaller,
): Promise<Attached[]> {
  if (!exchange.request.isMultipart()) return [];
  const rules = { field, maxFiles, maxBytes: megabytes * megabyte, tooMany, tooHeavy };
  const { fields, attached } = await receiveAttachments(
    exchange,
    await asCaller(({ center }) => center),
    rules,
  );
  try {
    exchange.request.body = JSON.parse(fields.body?.at(-1) ?? '{}');
  } catch {
    throw invalid({ body: { fr: "Ce champ n'est pas du JSON.", en: 'This field is not JSON.' } });
  }
  refuseTooManyValues(exchange.request.body);
  return attached;
}

function nameOf({ name, file }: Attached): string {
  const stem = Array.from(safeFileName(name).replace(/\.\w{1,5}$/, ''))
    .slice(0, 100)
    .join('');
  return `${stem.trim() || 'document'}.${extensionOf(file.type)}`;
}

export async function keepAttachments(scope: Scope, ownerId: string, attached: Attached[]): Promise<void> {
  for (const [position, it] of attached.entries()) {
    await keepFile(scope, it.file);
    if (it.thumbnail) await keepFile(scope, it.thumbnail);
    await scope.tx
      .insert(attachments)
      .values({ ownerId, position, name: nameOf(it), fileId: it.file.id, thumbnailId: it.thumbnail?.id });
  }
  if (attached.length > 0) await refuseIfOverQuota(scope);
}

/** `ownerIds` is a subquery. Call it before the owners are deleted. */
export async function dropAttachments(scope: Scope, ownerIds: SQLWrapper): Promise<void> {
  const removed = await scope.tx
    .delete(attachments)
    .where(inArray(attachments.ownerId, ownerIds))
    .returning();
  for (const id of removed.flatMap(({ fileId, thumbnailId }) => [fileId, thumbnailId ?? []].flat()))
    await dropFile(scope, id);
}

export const attachedTo = (ownerId: SQLWrapper) =>
  jsonList<Attachment>(
    {
      id: sql`joined.id`,
      name: sql`joined.name`,
      kind: sql`case when joined.thumbnail_id is null then 'pdf' else 'image' end`,
      size: sql`file.size`,
    },
    sql`from ${attachments} joined join ${files} file on file.id = joined.file_id where joined.owner_id = ${ownerId}`,
    sql`joined.position`,
  );

/** `isShown` is a condition on `attachments.ownerId`. */
export async function showAttachment(
  { tx }: Scope,
  { attachmentId, size }: { attachmentId: string; size?: string },
  isShown: SQL,
) {
  const [row] = await tx
    .select({ file: files, name: attachments.name })
    .from(attachments)
    .innerJoin(files, eq(files.id, size === 'thumbnail' ? attachments.thumbnailId : attachments.fileId))
    .where(and(eq(attachments.id, attachmentId), isShown));
  const { file, name } = found(row);
  return showFile(file, name);
}

export async function attachedPapers(
  { tx }: Scope,
  folder: Bilingual,
  ownerIds: SQLWrapper,
): Promise<Paper[]> {
  const rows = await tx
    .select({ file: files, name: attachments.name, ownerId: attachments.ownerId })
    .from(attachments)
    .innerJoin(files, eq(files.id, attachments.fileId))
    .where(inArray(attachments.ownerId, ownerIds))
    .orderBy(files.createdAt, attachments.position);
  return rows.map(({ file, name, ownerId }) => ({
    folder,
    name: `${ownerId.slice(0, 8)}-${name}`,
    date: file.createdAt,
    content: file,
  }));
}
