import { and, desc, eq, getTableColumns, inArray, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { SignedDocument } from '#contract/features/people/signing/endpoints.ts';
import { groupBy } from '#contract/lists.ts';
import type { TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { isGuardian } from '#server/access/relationships.ts';
import { children } from '#server/features/people/children/tables.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { alphabetically } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { consentWords } from './messages.ts';
import { signatures, signedDocuments } from './tables.ts';

/** A party keeps a document that they signed, even once the child has left. */
export function isPartyTo(caller: Caller): SQL<boolean> {
  return sql<boolean>`exists (select from ${signatures} party where party.document_id = ${signedDocuments.id}
    and party.parent_id = ${caller.actor.parentId}::uuid and (party.signed_at is not null or ${isGuardian(caller, signedDocuments.childId)}))`;
}

export const readsSigned = (caller: Caller) =>
  and(isNull(signedDocuments.withdrawnAt), caller.actor.managesMoney ? undefined : isPartyTo(caller));

export const findParties = ({ tx }: Scope, documentIds: string[]) =>
  tx
    .select({ ...getTableColumns(signatures), accountId: parents.accountId })
    .from(signatures)
    .leftJoin(parents, eq(parents.id, signatures.parentId))
    .where(inArray(signatures.documentId, documentIds))
    .orderBy(isNotNull(signatures.parentId), alphabetically(signatures.name));

export type Party = Awaited<ReturnType<typeof findParties>>[number];

/** Whether what was frozen is still true of its subject. Only the feature that sent it knows. */
export type StillHolds = (
  caller: Caller,
  frozen: { subjectId: string; paragraphs: string[]; signerIds: string[] },
) => Promise<boolean>;

export async function findSigned(
  caller: Caller,
  which?: SQL,
  stillHolds?: StillHolds,
): Promise<SignedDocument[]> {
  const { tx, actor, language } = caller;
  const { id, subjectId, title, paragraphs, sha256, completedAt } = signedDocuments;
  const rows = await tx
    .select({
      id,
      subjectId,
      title,
      paragraphs,
      sha256,
      completedAt,
      child: { id: children.id, name: children.name },
    })
    .from(signedDocuments)
    .leftJoin(children, eq(children.id, signedDocuments.childId))
    .where(and(readsSigned(caller), which))
    .orderBy(desc(signedDocuments.createdAt));
  const all = groupBy(
    await findParties(
      caller,
      rows.map((row) => row.id),
    ),
    ({ documentId }) => documentId,
  );
  const outdated = new Set<string>();
  for (const row of rows.filter((it) => !it.completedAt)) {
    const signerIds = (all.get(row.id) ?? []).flatMap(({ parentId }) => parentId ?? []);
    if (stillHolds && !(await stillHolds(caller, { ...row, signerIds }))) outdated.add(row.id);
  }
  return rows.map((row) => {
    const parties = all.get(row.id) ?? [];
    return {
      ...row,
      consent: consentWords[language],
      isComplete: row.completedAt !== null,
      isOutdated: outdated.has(row.id),
      canSign:
        !outdated.has(row.id) &&
        parties.some(({ parentId, signedAt }) => !signedAt && parentId === actor.parentId),
      parties: parties.map((party) => ({
        ...party,
        hasAccount: actor.managesMoney ? party.accountId !== null : undefined,
      })),
    };
  });
}

export async function describeSigned(
  caller: Caller,
  id: string,
  stillHolds?: StillHolds,
): Promise<SignedDocument> {
  return found((await findSigned(caller, eq(signedDocuments.id, id), stillHolds))[0]);
}

export async function signingTodos(caller: Caller, stillHolds: StillHolds): Promise<TodoItem[]> {
  const { actor } = caller;
  if (!actor.managesMoney && !actor.parentId) return [];
  const open = await findSigned(
    caller,
    and(isNull(signedDocuments.completedAt), isNull(children.archivedAt)),
    actor.managesMoney ? undefined : stillHolds,
  );
  const own = open.filter(({ canSign }) => canSign);
  return [
    {
      kind: 'signatures_awaited',
      count: actor.managesMoney ? open.length : 0,
      href: `/sign/${open.at(-1)?.id}`,
    },
    { kind: 'documents_to_sign', count: own.length, href: `/sign/${own.at(-1)?.id}` },
  ];
}
