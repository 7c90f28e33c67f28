import { and, eq, type SQL } from 'drizzle-orm';
import { addMonthsToDay } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/people/enrolment/endpoints.ts';
import { enrolmentLimits } from '#contract/features/people/enrolment/rules.ts';
import { prescriptionTypes } from '#contract/features/people/prescriptions/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { notify } from '#server/features/identity/index.ts';
import { guardiansOf } from '#server/features/people/children/audience.ts';
import { children } from '#server/features/people/children/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { receiveScan } from '#server/features/people/prescriptions/commands.ts';
import { only, whenViolated } from '#server/platform/db/sql.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import type { AsCaller } from '#server/platform/http/route.ts';
import { publishToStaff } from '#server/platform/live/changes.ts';
import { forbidden, found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { dropFile, keepFile, type StoredFile } from '#server/platform/storage/files.ts';
import { files } from '#server/platform/storage/tables.ts';
import { guardianActedAs } from './authorisations.ts';
import { findChecklist, findType } from './checklist.ts';
import { askedAgain, kindLabels, tooMany, usedByTreatment } from './messages.ts';
import { mayRemove } from './policy.ts';
import { documents } from './tables.ts';

export const receiveDocument = (exchange: Exchange, asCaller: AsCaller) =>
  receiveScan(exchange, asCaller, 'file');

type NewDocument = { childId: string; label?: string | null; parentId?: string; subjectId?: string } & (
  | { typeId: string }
  | { kind: keyof typeof kindLabels }
);

const expiryOf = ({ today }: Scope, type?: api.DocumentType) =>
  type?.validMonths ? addMonthsToDay(today, type.validMonths) : null;

/** What an admin adds is accepted at once, as is a certificate, which is looked at with its absence. */
export async function addDocument(
  caller: Caller,
  wish: NewDocument,
  file?: StoredFile,
): Promise<{ id: string }> {
  const { tx, actor, now, language } = caller;
  const { childId, subjectId } = wish;
  const most = enrolmentLimits.documentsOfAChild;
  if ((await tx.$count(documents, eq(documents.childId, childId))) >= most) throw tooMany(most);

  const type = 'typeId' in wish ? await findType(caller, wish.typeId, 'typeId') : undefined;
  const kind = 'kind' in wish ? wish.kind : 'checklist';
  const title = kind === 'checklist' ? type?.name : kindLabels[kind][language];
  const isAccepted = actor.managesPeople || kind === 'certificate';
  if (file) await keepFile(caller, file);
  await publishToStaff(caller, 'safety', childId);
  const row = {
    childId,
    subjectId,
    kind,
    typeId: type?.id,
    label: [title, wish.label].filter(Boolean).join(' · '),
    privacy: type?.privacy ?? 'health',
    parentId: await guardianActedAs(caller, childId, wish.parentId),
    fileId: file?.id,
    status: isAccepted ? 'accepted' : 'received',
    expiresOn: isAccepted ? expiryOf(caller, type) : null,
    createdAt: now,
  } as const;
  return only(await tx.insert(documents).values(row).returning({ id: documents.id }));
}

const holdDocument = async ({ tx }: Scope, id: string) =>
  found((await tx.select().from(documents).where(eq(documents.id, id)).for('update'))[0]);

export async function reviewDocument(
  caller: Caller,
  { id, accepted, remark, expiresOn }: Input<typeof api.reviewDocument>,
): Promise<void> {
  const { tx } = caller;
  const { childId, typeId, parentId, status } = await holdDocument(caller, id);
  const type = (await findChecklist(caller)).types.find((it) => it.id === typeId);
  const verdict = accepted
    ? {
        status: 'accepted' as const,
        remark: null,
        expiresOn: expiresOn === undefined ? expiryOf(caller, type) : expiresOn,
      }
    : { status: 'refused' as const, remark, expiresOn: null };
  await tx.update(documents).set(verdict).where(eq(documents.id, id));
  if (accepted || status === 'refused' || !parentId) return;

  const { name } = only(await tx.select().from(children).where(eq(children.id, childId)));
  const [owner] = await tx.select().from(parents).where(eq(parents.id, parentId));
  const told = (await guardiansOf(caller, [childId], 'with authority')).filter(
    ({ accountId }) => accountId === owner?.accountId,
  );
  await notify(
    caller,
    told.map(({ accountId }) => ({
      accountId,
      type: 'reminder',
      ...askedAgain(name),
      link: `/children/${childId}?show=file`,
      email: {},
    })),
  );
}

export async function dropDocuments(scope: Scope, which: SQL | undefined): Promise<void> {
  const removed = await scope.tx
    .delete(documents)
    .where(which)
    .returning()
    .catch(whenViolated('treatments_document', usedByTreatment));
  for (const { fileId } of removed) if (fileId) await dropFile(scope, fileId);
}

export async function removeDocument(caller: Caller, { id }: { id: string }): Promise<void> {
  if (!mayRemove(caller, await holdDocument(caller, id))) throw forbidden();
  await dropDocuments(caller, eq(documents.id, id));
}

/** Answers 404 unless it is one of this child's prescriptions. */
export async function holdPrescription({ tx }: Scope, childId: string, id: string): Promise<void> {
  const which = and(eq(documents.id, id), eq(documents.childId, childId), eq(documents.kind, 'prescription'));
  found((await tx.select().from(documents).where(which).for('share'))[0], 'documentId');
}

/** The documents that have a file, each with the name to save it under. */
export async function findFiles({ tx }: Scope, which: SQL | undefined) {
  const rows = await tx
    .select({ file: files, label: documents.label, childId: children.id, childName: children.name })
    .from(documents)
    .innerJoin(files, eq(files.id, documents.fileId))
    .innerJoin(children, eq(children.id, documents.childId))
    .where(which)
    .orderBy(documents.rank);
  return rows.map(({ file, label, childId, childName }) => ({
    file,
    childId,
    name: `${childName} - ${label}.${prescriptionTypes[file.type]}`,
  }));
}
