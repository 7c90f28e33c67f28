import { createHash } from 'node:crypto';
import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import { addMonthsToDay } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/people/signing/endpoints.ts';
import { isSameName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { notify } from '#server/features/identity/index.ts';
import { only, whenViolated } from '#server/platform/db/sql.ts';
import { forbidden, found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import * as messages from './messages.ts';
import { findParties, type Party } from './queries.ts';
import { sealedMail } from './sealing.ts';
import { signatures, signedDocuments } from './tables.ts';

export interface Frozen {
  subjectId: string;
  childId: string | null;
  title: string;
  paragraphs: string[];
  pdf: Buffer;
  signers: { parentId: string; name: string }[];
}

const evidenceOf = ({ actor, now, today }: Caller) => ({
  signedAt: now,
  signedOn: today,
  email: actor.email,
});

async function freeze(
  { tx, now }: Scope,
  { pdf, signers, ...frozen }: Frozen,
): Promise<{ documentId: string; sha256: string }> {
  if (signers.length === 0) throw messages.nobodyToSign();
  const row = {
    ...frozen,
    pdf: pdf.toString('base64'),
    sha256: createHash('sha256').update(pdf).digest('hex'),
    createdAt: now,
  };
  const { id: documentId } = only(
    await tx
      .insert(signedDocuments)
      .values(row)
      .returning({ id: signedDocuments.id })
      .catch(whenViolated('signed_documents_one_standing', messages.alreadySent)),
  );
  await tx.insert(signatures).values(signers.map(({ parentId, name }) => ({ documentId, parentId, name })));
  return { documentId, sha256: row.sha256 };
}

/** For a document that the caller alone signs, such as a mandate, whose words they have just read. */
export async function signAtOnce(caller: Caller, frozen: Frozen, name: string): Promise<void> {
  const { documentId: id, sha256 } = await freeze(caller, frozen);
  await sign(caller, { id, name, sha256 });
}

/** Whoever sends it signs for the centre. */
export async function sendForSigning(caller: Caller, frozen: Frozen): Promise<string> {
  const { tx, actor, center } = caller;
  const { documentId } = await freeze(caller, frozen);
  await tx
    .insert(signatures)
    .values({ documentId, name: center.name, typedName: actor.name, ...evidenceOf(caller) });

  const told = (await findParties(caller, [documentId])).flatMap(({ accountId }) => accountId ?? []);
  await notify(
    caller,
    told.map((accountId) => ({
      accountId,
      type: 'reminder',
      ...messages.toSign(frozen.title),
      link: `/sign/${documentId}`,
      email: {},
    })),
  );
  return documentId;
}

async function holdDocument({ tx }: Scope, id: string) {
  const { title, sha256, completedAt } = signedDocuments;
  const standing = and(eq(signedDocuments.id, id), isNull(signedDocuments.withdrawnAt));
  return found(
    (await tx.select({ title, sha256, completedAt }).from(signedDocuments).where(standing).for('update'))[0],
  );
}

/** The sender's account, while it still manages the centre, and the accounts of the guardians who are party. */
function findRecipients({ tx }: Scope, parties: Party[]) {
  const senderEmail = parties.find(({ parentId }) => !parentId)?.email ?? '';
  const isSender = and(or(accounts.isAdmin, accounts.isFinance), eq(accounts.email, senderEmail));
  const guardianIds = parties.flatMap(({ accountId }) => accountId ?? []);
  return tx
    .select()
    .from(accounts)
    .where(or(isSender, inArray(accounts.id, guardianIds)));
}

/** The first signature of a party stands. With the last one, everyone gets their copy. */
async function record(
  caller: Caller,
  documentId: string,
  title: string,
  partyId: string,
  evidence: Partial<typeof signatures.$inferInsert>,
): Promise<void> {
  const { tx, now } = caller;
  const signed = await tx
    .update(signatures)
    .set({ ...evidenceOf(caller), ...evidence })
    .where(and(eq(signatures.id, partyId), isNull(signatures.signedAt)))
    .returning();
  const parties = await findParties(caller, [documentId]);
  if (signed.length === 0 || parties.some(({ signedAt }) => !signedAt)) return;

  await tx.update(signedDocuments).set({ completedAt: now }).where(eq(signedDocuments.id, documentId));
  for (const account of await findRecipients(caller, parties))
    await sealedMail.send(caller, account, { documentId, title });
}

export async function sign(
  caller: Caller,
  { id, name, sha256 }: Input<typeof api.signDocument>,
): Promise<void> {
  const document = await holdDocument(caller, id);
  const party = (await findParties(caller, [id])).find(
    ({ parentId }) => parentId && parentId === caller.actor.parentId,
  );
  if (!party) throw forbidden();
  if (sha256 !== document.sha256) throw messages.otherDocument();
  if (!isSameName(name, party.name)) throw messages.notYourName(party.name);
  await record(caller, id, document.title, party.id, {
    typedName: name,
    consent: messages.consentWords[caller.language],
  });
}

export async function recordPaper(
  caller: Caller,
  { id, parentId, signedOn }: Input<typeof api.recordPaperSignature>,
): Promise<void> {
  const { title } = await holdDocument(caller, id);
  if (signedOn > caller.today) throw messages.signedInFuture();
  if (signedOn < addMonthsToDay(caller.today, -24)) throw messages.signedTooLongAgo();
  const party = found(
    (await findParties(caller, [id])).find((it) => it.parentId === parentId),
    'parentId',
  );
  await record(caller, id, title, party.id, { signedOn, onPaper: true });
}

/** Withdraws those of these subjects' documents that not everyone has signed. */
export async function withdrawUnsigned({ tx, now }: Scope, subjectIds: string[]): Promise<void> {
  const { subjectId, completedAt, withdrawnAt } = signedDocuments;
  if (subjectIds.length > 0)
    await tx
      .update(signedDocuments)
      .set({ withdrawnAt: now })
      .where(and(inArray(subjectId, subjectIds), isNull(completedAt), isNull(withdrawnAt)));
}

export async function withdraw(scope: Scope, { id }: { id: string }): Promise<void> {
  const { title, completedAt } = await holdDocument(scope, id);
  if (completedAt) throw messages.alreadyComplete();
  await scope.tx.update(signedDocuments).set({ withdrawnAt: scope.now }).where(eq(signedDocuments.id, id));
  const told = (await findParties(scope, [id])).flatMap(({ accountId, signedAt }) =>
    signedAt && accountId ? [accountId] : [],
  );
  await notify(
    scope,
    told.map((accountId) => ({
      accountId,
      type: 'system',
      ...messages.withdrawn(title),
      link: '/dashboard',
      email: {},
    })),
  );
}
