import { and, isNull } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import type { Paper } from '#server/platform/feature.ts';
import type { Scope } from '#server/platform/scope.ts';
import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { isPartyTo } from './queries.ts';
import { prepareSealed } from './sealing.ts';
import { signatures, signedDocuments } from './tables.ts';

export const signingSheets: Sheets = {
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
    partOf(signatures, ['Mes signatures', 'My signatures'], is(signatures.parentId, caller.actor.parentId), [
      'documentId',
      'name',
      'signedAt',
      'signedOn',
      'typedName',
      'consent',
      'onPaper',
    ]),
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
};

export async function signingPapers(scope: Scope, caller?: Caller): Promise<Paper[]> {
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
}
