import { and, eq, isNull } from 'drizzle-orm';
import * as api from '#contract/features/people/enrolment/endpoints.ts';
import { managers, onChild, type Policy, familiesAndStaff } from '#server/access/policy.ts';
import { readsChild } from '#server/access/rules.ts';
import { answersForChild } from '#server/features/people/children/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { found, invalid, requiredField } from '#server/platform/refusal.ts';
import { showFile } from '#server/platform/storage/downloads.ts';
import { answer } from './authorisations.ts';
import { addAuthorisation, addType, changeType, findChecklist, findType, stopAsking } from './checklist.ts';
import { seedFiles } from './demo.ts';
import { addDocument, findFiles, receiveDocument, removeDocument, reviewDocument } from './documents.ts';
import { eraseFromFiles } from './erasure.ts';
import { completeOnPaper, enrolmentTodos, remindFamilies } from './follow-up.ts';
import { onDocument } from './policy.ts';
import { portraitRoutes } from './portraits.ts';
import { enrolmentPapers, enrolmentSheets } from './sheets.ts';
import { describeFile, summariseFiles } from './standing.ts';
import { authorisations, documents, documentTypes } from './tables.ts';

const onLine = (table: typeof documentTypes | typeof authorisations): Policy<{ id: string }> => ({
  admits: managers.people.admits,
  reaches: async ({ tx }, { id }) =>
    (await tx.$count(table, and(eq(table.id, id), isNull(table.archivedAt)))) > 0,
});

export const enrolmentFeature: Feature = {
  name: 'enrolment',
  routes: [
    route(api.getChecklist, { allow: managers.people, handle: (caller) => findChecklist(caller) }),
    route(api.addType, { allow: managers.people, audit: 'checklist.update', handle: addType }),
    route(api.updateType, {
      allow: onLine(documentTypes),
      audit: 'checklist.update',
      current: (caller, { id }) => findType(caller, id),
      handle: changeType,
    }),
    route(api.removeType, {
      allow: onLine(documentTypes),
      audit: 'checklist.update',
      handle: (caller, { id }) => stopAsking(caller, documentTypes, id),
    }),
    route(api.addAuthorisation, {
      allow: managers.people,
      audit: 'checklist.update',
      handle: addAuthorisation,
    }),
    route(api.removeAuthorisation, {
      allow: onLine(authorisations),
      audit: 'checklist.update',
      handle: (caller, { id }) => stopAsking(caller, authorisations, id),
    }),
    route(api.getFile, { allow: onChild(readsChild), handle: (caller, { id }) => describeFile(caller, id) }),
    route(api.listFiles, { allow: managers.people, handle: (caller) => summariseFiles(caller) }),
    route(api.remindFamilies, { allow: managers.people, audit: 'document.remind', handle: remindFamilies }),
    route(api.completeOnPaper, {
      allow: managers.people,
      audit: 'document.paper_files',
      handle: completeOnPaper,
    }),
    route(api.uploadDocument, {
      allow: onChild(answersForChild),
      audit: 'document.upload',
      prepare: (_, exchange, asCaller) => receiveDocument(exchange, asCaller),
      async handle(caller, { id: childId, typeId, kind, ...rest }, file) {
        const what = typeId ? { typeId } : kind && { kind };
        if (!what) throw invalid({ typeId: requiredField });
        return addDocument(caller, { childId, ...what, ...rest }, file);
      },
    }),
    route(api.recordOnPaper, {
      allow: { ...onChild(answersForChild), admits: managers.people.admits },
      audit: 'document.paper',
      handle: (caller, { id, typeId }) => addDocument(caller, { childId: id, typeId }),
    }),
    route(api.readDocument, {
      allow: onDocument(familiesAndStaff.admits),
      audit: 'document.read',
      async handle(caller, { id }) {
        const { file, name } = found((await findFiles(caller, eq(documents.id, id)))[0]);
        return showFile(file, name);
      },
    }),
    route(api.reviewDocument, {
      allow: onDocument(managers.people.admits),
      audit: 'document.review',
      handle: reviewDocument,
    }),
    route(api.removeDocument, {
      allow: onDocument(answersForChild.admits),
      evenExpired: true,
      audit: 'document.delete',
      handle: removeDocument,
    }),
    route(api.answerAuthorisation, {
      allow: onChild(answersForChild),
      audit: 'authorisation.answer',
      handle: answer,
    }),
    ...portraitRoutes,
  ],
  todos: enrolmentTodos,
  seedsRecords: seedFiles,
  erases: eraseFromFiles,
  sheets: enrolmentSheets,
  papers: enrolmentPapers,
};
