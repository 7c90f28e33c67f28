import { and, eq, isNull, sql } from 'drizzle-orm';
import * as api from '#contract/features/people/signing/endpoints.ts';
import { managers, type Policy } from '#server/access/policy.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { only } from '#server/platform/db/sql.ts';
import type { Eraser } from '#server/platform/erasure.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { is, partOf, sheetOf } from '#server/platform/sheets.ts';
import { recordPaper, sign, withdraw } from './commands.ts';
import { outdated } from './messages.ts';
import {
  describeSigned,
  findSigned,
  isPartyTo,
  readsSigned,
  signingTodos,
  type StillHolds,
} from './queries.ts';
import { prepareSealed, sealedMail } from './sealing.ts';
import { signatures, signedDocuments } from './tables.ts';

const asParty: Policy = { admits: ({ managesMoney, parentId }) => managesMoney || parentId !== null };

const onSigned = ({ admits }: Policy): Policy<{ id: string }> => ({
  admits,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(signedDocuments, and(eq(signedDocuments.id, id), readsSigned(caller)))) > 0,
});

/** A document that another guardian is party to stays, since it is theirs too. */
const eraseFromSigning: Eraser = async ({ tx }, { kind, id }) => {
  const isOnlyTheirs = sql`${signedDocuments.id} in (select document_id from ${signatures} where parent_id is not null
    group by document_id having bool_and(parent_id = ${id} or parent_id in (select id from ${parents} where erased_at is not null)))`;
  if (kind !== 'nanny')
    await tx.delete(signedDocuments).where(kind === 'child' ? eq(signedDocuments.childId, id) : isOnlyTheirs);
};

const evidence = ['documentId', 'name', 'signedAt', 'signedOn', 'typedName', 'consent', 'onPaper'] as const;

export const signingFeature = (stillHolds: StillHolds): Feature => ({
  name: 'signing',
  routes: [
    route(api.listSigned, {
      allow: asParty,
      handle: (caller, { childId }) =>
        findSigned(
          caller,
          childId ? eq(signedDocuments.childId, childId) : undefined,
          caller.actor.managesMoney ? undefined : stillHolds,
        ),
    }),
    route(api.getSigned, {
      allow: onSigned(asParty),
      handle: (caller, { id }) => describeSigned(caller, id, stillHolds),
    }),
    route(api.readFrozen, {
      allow: onSigned(asParty),
      async handle({ tx }, { id }) {
        const { title, pdf } = only(
          await tx.select().from(signedDocuments).where(eq(signedDocuments.id, id)),
        );
        return async () => ({ name: `${title}.pdf`, content: Buffer.from(pdf, 'base64') });
      },
    }),
    route(api.readSealed, {
      allow: onSigned(asParty),
      handle: (caller, { id }) => prepareSealed(caller, id),
    }),
    route(api.signDocument, {
      allow: onSigned({ admits: ({ parentId }) => parentId !== null }),
      audit: 'signature.sign',
      async handle(caller, input) {
        if ((await describeSigned(caller, input.id, stillHolds)).isOutdated) throw outdated();
        await sign(caller, input);
        return describeSigned(caller, input.id);
      },
    }),
    route(api.recordPaperSignature, {
      allow: onSigned(managers.money),
      audit: 'signature.paper',
      async handle(caller, input) {
        await recordPaper(caller, input);
        return describeSigned(caller, input.id);
      },
    }),
    route(api.withdrawSigned, {
      allow: onSigned(managers.money),
      audit: 'signature.withdraw',
      handle: withdraw,
    }),
  ],
  jobs: [sealedMail.job],
  todos: (caller) => signingTodos(caller, stillHolds),
  erases: eraseFromSigning,
  sheets: {
    center: [
      sheetOf(signedDocuments, 'Documents à signer', 'Documents to sign', 'pdf', 'paragraphs', 'subjectId'),
      sheetOf(signatures, 'Signatures', 'Signatures'),
    ],
    own: (caller) => [
      partOf(signedDocuments, ['Documents à signer', 'Documents to sign'], isPartyTo(caller), [
        'id',
        'childId',
        'title',
        'sha256',
        'createdAt',
        'completedAt',
        'withdrawnAt',
      ]),
      partOf(
        signatures,
        ['Mes signatures', 'My signatures'],
        is(signatures.parentId, caller.actor.parentId),
        [...evidence],
      ),
    ],
    headings: {
      title: ['Titre', 'Title'],
      sha256: ['Empreinte SHA-256', 'SHA-256 hash'],
      completedAt: ['Signé par tous le', 'Signed by all on'],
      withdrawnAt: ['Retiré le', 'Withdrawn on'],
      documentId: ['Document', 'Document'],
      signedAt: ['Enregistrée le', 'Recorded on'],
      typedName: ['Nom saisi', 'Name typed'],
      consent: ['Mots acceptés', 'Words agreed to'],
      onPaper: ['Sur papier', 'On paper'],
    },
  },
  async papers(scope, caller) {
    const rows = await scope.tx
      .select()
      .from(signedDocuments)
      .where(and(isNull(signedDocuments.withdrawnAt), caller && isPartyTo(caller)));
    const papers = [];
    for (const { id, title, pdf, createdAt, completedAt } of rows) {
      const seal = completedAt && (await prepareSealed(scope, id));
      const content = async () => (seal ? (await seal()).content : Buffer.from(pdf, 'base64'));
      papers.push({
        folder: { fr: 'Documents signés', en: 'Signed documents' },
        name: `${title}.pdf`,
        date: createdAt,
        content,
      });
    }
    return papers;
  },
});
