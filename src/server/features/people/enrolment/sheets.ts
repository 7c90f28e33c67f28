import { and } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { isGuardian } from '#server/access/relationships.ts';
import type { Paper } from '#server/platform/feature.ts';
import { extensionOf } from '#server/platform/media/formats.ts';
import type { Scope } from '#server/platform/scope.ts';
import { both, is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { findFiles } from './documents.ts';
import { readsDocument } from './policy.ts';
import { findPortraits } from './portraits.ts';
import { authorisationAnswers, authorisations, documents, documentTypes, portraits } from './tables.ts';

export const enrolmentSheets: Sheets = {
  center: [
    sheetOf(documentTypes, 'Documents demandés', 'Documents asked for'),
    sheetOf(documents, 'Documents reçus', 'Documents received', 'fileId', 'subjectId', 'typeId'),
    sheetOf(authorisations, 'Autorisations demandées', 'Authorisations asked for'),
    sheetOf(authorisationAnswers, 'Réponses aux autorisations', 'Answers to authorisations'),
  ],
  own: (caller) => [
    partOf(
      documents,
      ['Documents', 'Documents'],
      both(readsDocument(caller), isGuardian(caller, documents.childId)),
      ['childId', 'label', 'status', 'remark', 'expiresOn', 'createdAt'],
    ),
    partOf(
      authorisationAnswers,
      ['Mes autorisations', 'My authorisations'],
      both(
        is(authorisationAnswers.parentId, caller.actor.parentId),
        isGuardian(caller, authorisationAnswers.childId),
      ),
      ['childId', 'authorisationId', 'granted', 'onPaper', 'at'],
    ),
  ],
  headings: {
    privacy: ['Lisible par', 'Read by'],
    isRequired: ['Obligatoire', 'Required'],
    dueDays: ['Délai après l’entrée (jours)', 'Days after entry'],
    validMonths: ['Validité (mois)', 'Valid for (months)'],
    label: ['Document', 'Document'],
    status: ['État', 'Status'],
    remark: ['Remarque', 'Remark'],
    expiresOn: ['Expire le', 'Expires on'],
    authorisationId: ['Autorisation', 'Authorisation'],
    granted: ['Accordée', 'Granted'],
    onPaper: ['Sur papier', 'On paper'],
  },
  choices: {
    health: ['Équipe et famille', 'Staff and family'],
    family: ['Famille', 'Family'],
    private: ['Son auteur', 'Its owner'],
    checklist: ['Dossier', 'Checklist'],
    prescription: ['Ordonnance', 'Prescription'],
    care_plan: ['PAI', 'Care plan'],
    certificate: ['Certificat', 'Certificate'],
    received: ['Reçu', 'Received'],
    accepted: ['Accepté', 'Accepted'],
    refused: ['À renvoyer', 'Asked again'],
  },
};

export async function enrolmentPapers(scope: Scope, caller?: Caller): Promise<Paper[]> {
  const handed = await findFiles(
    scope,
    caller && and(readsDocument(caller), isGuardian(caller, documents.childId)),
  );
  const faces = await findPortraits(scope, caller && isGuardian(caller, portraits.childId));
  return [
    ...handed.map(({ file, name }) => ({
      folder: { fr: 'Dossiers', en: 'Files' },
      name,
      date: file.createdAt,
      content: file,
    })),
    ...faces.map(({ file, name }) => ({
      folder: { fr: 'Portraits', en: 'Portraits' },
      name: `${name}.${extensionOf(file.type)}`,
      date: file.createdAt,
      content: file,
    })),
  ];
}
