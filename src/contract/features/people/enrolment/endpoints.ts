import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { clearable, Day, editOf, Id, Name, Named, text } from '#contract/fields.ts';
import { documentKinds, documentStatuses, privacies, requirementStatuses } from './rules.ts';

export const DocumentType = Named.extend({
  privacy: z
    .enum(privacies)
    .describe('Who reads it besides the admins: `health`, staff and family; `family`; `private`, its owner'),
  isRequired: z.boolean(),
  dueDays: z.int().describe('After the child’s entry'),
  validMonths: z.int().nullable(),
});

export type DocumentType = z.output<typeof DocumentType>;

const NewType = z.object({
  name: Name,
  privacy: z.enum(privacies),
  isRequired: z.boolean().optional(),
  dueDays: z.int().min(0).max(365).optional(),
  validMonths: clearable(z.int().min(1).max(120)),
});

export const Checklist = z.object({ types: z.array(DocumentType), authorisations: z.array(Named) });
export type Checklist = z.output<typeof Checklist>;

export const getChecklist = endpoint('GET /api/checklist', {
  summary: 'The documents and the authorisations that the centre asks for',
  answer: Checklist,
});

export const addType = endpoint('POST /api/checklist/documents', {
  summary: 'Ask for one more document',
  body: NewType,
  answer: DocumentType,
  status: 201,
});

export const updateType = endpoint('PUT /api/checklist/documents/{id}', {
  summary: 'Change a line of the checklist. Who reads it cannot change',
  body: editOf(NewType.omit({ privacy: true }).partial()),
  answer: DocumentType,
});

export const removeType = endpoint('DELETE /api/checklist/documents/{id}', {
  summary: 'Stop asking for a document. Those already given are kept',
});

export const addAuthorisation = endpoint('POST /api/checklist/authorisations', {
  summary: 'Ask guardians for one more authorisation. Its words cannot change',
  body: z.object({ name: Name }),
  answer: Named,
  status: 201,
});

export const removeAuthorisation = endpoint('DELETE /api/checklist/authorisations/{id}', {
  summary: 'Stop asking for an authorisation',
});

export const FileDocument = z.object({
  id: z.string(),
  kind: z.enum(documentKinds),
  label: z.string(),
  status: z.enum(documentStatuses),
  remark: z.string().nullable().describe('Why it is asked for again'),
  expiresOn: Day.nullable(),
  addedOn: Day,
  owner: z.string().optional().describe('For an admin: the guardian who sent it'),
  hasFile: z.boolean().describe('False for one that an admin saw on paper'),
  canRemove: z.boolean(),
});

export type FileDocument = z.output<typeof FileDocument>;

export const Requirement = z.object({
  type: DocumentType,
  status: z.enum(requirementStatuses),
  dueOn: Day,
  documents: z.array(FileDocument).describe('Those that the caller may read'),
});

export type Requirement = z.output<typeof Requirement>;

export const AskedAuthorisation = Named.extend({
  granted: z
    .boolean()
    .nullable()
    .describe('True once every guardian with authority has said yes, false if one has said no'),
  answers: z
    .array(
      z.object({
        parentId: z.string(),
        name: z.string(),
        granted: z.boolean().nullable(),
        isOnline: z.boolean(),
      }),
    )
    .describe('Those that the caller may give'),
});

export type AskedAuthorisation = z.output<typeof AskedAuthorisation>;

export const ChildFile = z.object({
  canAdd: z.boolean(),
  requirements: z.array(Requirement),
  others: z.array(FileDocument),
  authorisations: z.array(AskedAuthorisation),
});

export type ChildFile = z.output<typeof ChildFile>;

export const getFile = endpoint('GET /api/children/{id}/file', {
  summary: 'A child’s enrolment file, as far as the caller may see it',
  answer: ChildFile,
});

export const FileSummary = Named.extend({
  missing: z.array(z.string()),
  overdue: z.int().describe('Of those missing'),
  toReview: z.int(),
  expiring: z.int(),
  unanswered: z.int().describe('Authorisations'),
});

export type FileSummary = z.output<typeof FileSummary>;

export const listFiles = endpoint('GET /api/files', {
  summary: 'Where each child’s enrolment file stands',
  answer: z.array(FileSummary),
});

export const remindFamilies = endpoint('POST /api/files/reminders', {
  summary: 'Tell these children’s guardians that their file is not complete',
  body: z.object({ childIds: z.array(Id).min(1).max(500) }),
  answer: z.object({ told: z.int().describe('The guardians who have an account, and something to do') }),
});

export const completeOnPaper = endpoint('POST /api/files/paper', {
  summary: 'Accept, as seen on paper, every required document that these children have never given',
  body: z.object({ childIds: z.array(Id).min(1).max(500) }),
  answer: z.object({ accepted: z.int() }),
});

const Created = z.object({ id: z.string() });

export const uploadDocument = endpoint('POST /api/children/{id}/documents', {
  summary: 'Add a document: a PDF or an image of up to 20 MB. Give a `typeId` of the checklist, or a `kind`',
  upload: 'file',
  query: z.object({
    typeId: Id.optional(),
    kind: z.enum(['prescription', 'care_plan']).optional(),
    label: clearable(Name),
    parentId: Id.optional().describe('For an admin: whose a private document is'),
  }),
  answer: Created,
  status: 201,
});

export const recordOnPaper = endpoint('POST /api/children/{id}/documents/paper', {
  summary: 'Accept a line of the checklist without a file: seen on paper, or not needed',
  body: z.object({ typeId: Id }),
  answer: Created,
  status: 201,
});

export const readDocument = endpoint('GET /api/documents/{id}', {
  summary: 'The document itself. Each read is recorded',
  file: 'application/octet-stream',
});

export const reviewDocument = endpoint('PUT /api/documents/{id}', {
  summary: 'Accept a document, or ask for it again',
  body: z.object({
    accepted: z.boolean(),
    remark: clearable(text(500)),
    expiresOn: clearable(Day).describe('By default, as the checklist says'),
  }),
});

export const removeDocument = endpoint('DELETE /api/documents/{id}', {
  summary: 'Delete a document. A guardian can delete their own, unless the checklist has accepted it',
});

export const answerAuthorisation = endpoint('PUT /api/children/{id}/authorisations/{authorisationId}', {
  summary: 'Give or refuse one of the centre’s authorisations. An admin records a guardian’s paper answer',
  params: z.object({ id: Id, authorisationId: Id }),
  body: z.object({ granted: z.boolean(), parentId: Id.optional() }),
});

export const listPortraits = endpoint('GET /api/portraits', {
  summary: 'The version of each portrait that the caller may see, by child',
  answer: z.record(z.string(), z.string()),
});

export const readPortrait = endpoint('GET /api/children/{id}/portrait', {
  summary: 'A child’s portrait',
  query: z.object({
    v: z.string().max(100).optional().describe('Its version, so that a browser fetches a new one'),
  }),
  file: 'image/jpeg',
});

export const uploadPortrait = endpoint('POST /api/children/{id}/portrait', {
  summary: 'Set a child’s portrait, from an image of up to 20 MB',
  upload: 'file',
});

export const removePortrait = endpoint('DELETE /api/children/{id}/portrait', {
  summary: 'Delete a child’s portrait',
});
