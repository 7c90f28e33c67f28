import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { maxGuardians } from '#contract/features/people/children/rules.ts';
import { clearable, Day, editOf, Id, idList, Instant, Name, Phone, text } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { maxHoursBetween, vaccineStatuses } from './limits.ts';

const Note = text(limits.commentLength);

const Person = z.object({
  id: z.string(),
  name: z.string(),
  phone: z.string().nullable(),
  mayCollect: z.boolean(),
  isBarred: z.literal(true).optional().describe('For staff: has the name of a person who must not collect'),
});

const SheetGuardian = Person.extend({ authority: z.boolean(), suspended: z.boolean() });

export const Contact = Person.extend({
  relation: z.string().nullable(),
  isEmergency: z.boolean(),
  parentId: z.string().nullable().describe('The guardian who gave it. Without one, only staff see it'),
});

export type Contact = z.output<typeof Contact>;

export const BarredPerson = z.object({ id: z.string(), name: z.string(), note: z.string().nullable() });
export type BarredPerson = z.output<typeof BarredPerson>;

/** A guardian's written authorisation to give one medicine. */
export const Treatment = z.object({
  documentId: z.string().nullable().describe('Its own prescription'),
  id: z.string(),
  medicine: z.string(),
  dose: z.string(),
  instructions: z.string().nullable(),
  hoursBetween: z.int().nullable(),
  from: Day,
  until: Day,
  state: z
    .enum(['upcoming', 'active', 'ended', 'withdrawn', 'lapsed'])
    .describe('Lapsed: the guardian who signed no longer answers for the child'),
  signedBy: z.string(),
  signedAt: z.string(),
  onPaper: z.boolean(),
  lastDose: z
    .object({
      at: z.string(),
      dose: z.string(),
      givenBy: z.string(),
      hoursBetween: z.int().nullable().describe('Of the authorisation that it was given under'),
    })
    .nullable(),
});

export type Treatment = z.output<typeof Treatment>;

export const SafetySheet = z.object({
  childId: z.string(),
  name: z.string(),
  birthDate: Day.nullable(),
  allergies: z.string().nullable(),
  guardians: z.array(SheetGuardian).describe('A guardian finds only themselves here'),
  contacts: z.array(Contact).describe('A guardian finds only those that they gave'),
  barred: z.array(BarredPerson).nullable().describe('Who must not collect. Null for the child’s family'),
  doctorName: z.string().nullable(),
  doctorPhone: z.string().nullable(),
  carePlan: z.string().nullable().describe('What the PAI says to do'),
  carePlanUntil: Day.nullable(),
  diet: z.string().nullable(),
  authorisations: z
    .array(z.object({ name: z.string(), granted: z.boolean().nullable() }))
    .describe('The centre’s own. Null while an answer is missing'),
  vaccineStatus: z.enum(vaccineStatuses),
  vaccineCheckedOn: Day.nullable(),
  vaccineDeadline: Day.nullable(),
  hasPrescription: z.boolean(),
  treatments: z.array(Treatment).describe('Those to come, in force, or with a dose since yesterday'),
  can: z.object({
    editContacts: z.boolean(),
    editHealth: z.boolean(),
    bar: z.boolean(),
    sign: z.boolean().describe('Authorise a medicine in their own name'),
    recordPaper: z.boolean(),
    giveDose: z.boolean(),
  }),
});

export type SafetySheet = z.output<typeof SafetySheet>;

/** A line of the medication register. */
export const Dose = z.object({
  id: z.string(),
  treatmentId: z.string(),
  medicine: z.string(),
  dose: z.string(),
  at: z.string(),
  givenBy: z.string(),
  note: z.string().nullable(),
  recordedBy: z.string(),
  recordedAt: z.string(),
  overrideReason: z.string().nullable().describe('Why it was given too close to another dose'),
  correctsId: z.string().nullable(),
  cancels: z.boolean().describe('Says that the line it corrects was never given'),
  isCorrected: z.boolean(),
});

export type Dose = z.output<typeof Dose>;

export const getSafetySheet = endpoint('GET /api/children/{id}/safety', {
  summary: 'A child’s safety sheet',
  answer: SafetySheet,
});

export const updateHealth = endpoint('PUT /api/children/{id}/safety', {
  summary: 'Change a child’s allergies, doctor, care plan or vaccine status',
  body: editOf(
    z.object({
      allergies: clearable(Note),
      doctorName: clearable(Name),
      doctorPhone: clearable(Phone),
      carePlan: clearable(Note),
      carePlanUntil: clearable(Day),
      diet: clearable(Name),
      vaccineStatus: z.enum(vaccineStatuses).optional(),
      vaccineCheckedOn: clearable(Day).describe('By default, the day that the status changes'),
      vaccineDeadline: clearable(Day).describe('For a provisional admission, by default 3 months on'),
    }),
  ),
  answer: SafetySheet,
});

const NewContact = z.object({
  name: Name,
  relation: clearable(Name),
  phone: clearable(Phone),
  isEmergency: z.boolean().optional(),
  mayCollect: z.boolean().optional(),
});

export const addContact = endpoint('POST /api/children/{id}/contacts', {
  summary: 'Add someone to call in an emergency, or who may collect the child',
  body: NewContact.extend({ parentId: clearable(Id).describe('For staff: the guardian who gave it') }),
  answer: Contact,
  status: 201,
});

export const updateContact = endpoint('PUT /api/children/{id}/contacts/{contactId}', {
  summary: 'Change a contact',
  body: editOf(NewContact.partial()),
  answer: Contact,
});

export const removeContact = endpoint('DELETE /api/children/{id}/contacts/{contactId}', {
  summary: 'Remove a contact',
});

export const barPerson = endpoint('POST /api/children/{id}/barred', {
  summary: 'Name a person who must not collect the child',
  body: z.object({
    name: Name,
    note: clearable(Note),
    suspendedIds: idList(maxGuardians)
      .optional()
      .describe('The guardians to suspend. By default, any who has that name'),
  }),
  answer: BarredPerson,
  status: 201,
});

export const liftBar = endpoint('DELETE /api/children/{id}/barred/{personId}', {
  summary: 'Take a person off the list of those who must not collect',
});

export const getRegister = endpoint('GET /api/children/{id}/medication', {
  summary: 'A child’s medication register: every authorisation and every line, latest first',
  answer: z.object({ treatments: z.array(Treatment), doses: z.array(Dose) }),
});

export const authoriseTreatment = endpoint('POST /api/children/{id}/treatments', {
  summary: 'Authorise a medicine in writing, or record an authorisation signed on paper',
  body: z.object({
    medicine: Name,
    dose: Name,
    instructions: clearable(Note),
    hoursBetween: clearable(z.int().min(1).max(maxHoursBetween)),
    from: Day,
    until: Day,
    parentId: clearable(Id).describe('For an admin: the guardian who signed the paper'),
    documentId: clearable(Id).describe(
      'Its own prescription, among the child’s documents. By default, the child’s current one',
    ),
  }),
  answer: Treatment,
  status: 201,
});

export const withdrawTreatment = endpoint('POST /api/children/{id}/treatments/{treatmentId}/withdraw', {
  summary: 'Withdraw an authorisation. It stays in the register',
  answer: Treatment,
});

const Line = z.object({
  id: Id.describe('Made by the client. Repeating it changes nothing'),
  childId: Id,
  at: Instant.optional().describe('By default now, or for a correction the time of the corrected line'),
  dose: Name.optional().describe('By default, the one authorised or corrected'),
  overrideReason: clearable(Note).describe('Saves a dose that would be refused with 409 dose_too_soon'),
});

export const recordDose = endpoint('POST /api/medication/doses', {
  summary: 'Write a dose in the register',
  body: Line.extend({ treatmentId: Id, note: clearable(Note) }),
  answer: Dose,
  status: 201,
});

export const correctDose = endpoint('POST /api/medication/corrections', {
  summary: 'Correct a line of the register with a new one',
  body: Line.extend({ correctsId: Id, cancels: z.boolean().optional(), note: Note.describe('The reason') }),
  answer: Dose,
  status: 201,
});

export const getHealthRegister = endpoint('GET /api/health-register', {
  summary: 'Every child’s vaccines and care plan, for an inspection. Each read is recorded',
  answer: z.array(
    SafetySheet.pick({
      name: true,
      birthDate: true,
      allergies: true,
      vaccineStatus: true,
      vaccineCheckedOn: true,
      vaccineDeadline: true,
      carePlan: true,
      carePlanUntil: true,
    }).extend({ id: z.string(), sectionId: z.string().nullable() }),
  ),
});
