import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { addDays } from '#contract/days.ts';
import type { BarredPerson, Contact, SafetySheet } from '#contract/features/care/safety/endpoints.ts';
import { isSameName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { looksAfterChild, readsChild } from '#server/access/rules.ts';
import { children, guardianships } from '#server/features/people/children/tables.ts';
import { authorisationsOf, holdsAuthority } from '#server/features/people/index.ts';
import { joinParent, parents, parentNameIn } from '#server/features/people/parents/tables.ts';
import { prescriptions } from '#server/features/people/prescriptions/tables.ts';
import { alphabetically, jsonList } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { seesWholeFamily, stillAnswersFor } from './policy.ts';
import { presentTreatment, treatmentsColumn } from './register.ts';
import { barredPersons, childContacts, doses, healthRecords, treatments } from './tables.ts';

const guardiansColumn = jsonList<Omit<SafetySheet['guardians'][number], 'isBarred'>>(
  {
    id: parents.id,
    name: parentNameIn(),
    phone: parents.phone,
    authority: guardianships.authority,
    suspended: guardianships.suspended,
    mayCollect: sql`${guardianships.authority} and not ${guardianships.suspended}`,
  },
  sql`from ${guardianships} ${joinParent(guardianships.parentId)}
      where ${guardianships.childId} = ${children.id} and ${parents.archivedAt} is null`,
  sql`${guardianships.position}`,
);

const contactsColumn = jsonList<Omit<Contact, 'isBarred'>>(
  {
    id: childContacts.id,
    name: childContacts.name,
    relation: childContacts.relation,
    phone: childContacts.phone,
    isEmergency: childContacts.isEmergency,
    mayCollect: childContacts.mayCollect,
    parentId: childContacts.parentId,
  },
  sql`from ${childContacts} where ${childContacts.childId} = ${children.id}
      and (${childContacts.parentId} is null or ${stillAnswersFor(childContacts.parentId, children.id)})`,
  sql`${childContacts.isEmergency} desc, ${childContacts.createdAt}, ${alphabetically(childContacts.name)}`,
);

const barredColumn = jsonList<BarredPerson>(
  { id: barredPersons.id, name: barredPersons.name, note: barredPersons.note },
  sql`from ${barredPersons} where ${barredPersons.childId} = ${children.id}`,
  alphabetically(barredPersons.name),
);

function loadSheets(caller: Caller, condition: SQL | undefined) {
  const { tx, today } = caller;
  const isOfInterest = sql`((${treatments.endsOn} >= ${today} and ${treatments.withdrawnAt} is null)
    or ${treatments.id} in (select ${doses.treatmentId} from ${doses}
      where ${doses.childId} = ${children.id} and ${doses.date} >= ${addDays(today, -1)}))`;
  return tx
    .select({
      child: {
        childId: children.id,
        name: children.name,
        birthDate: children.birthDate,
        allergies: children.allergies,
      },
      health: healthRecords,
      authorisations: caller.center.modules.includes('enrolment')
        ? authorisationsOf(children.id)
        : sql<[]>`'[]'::json`,
      prescriptionId: prescriptions.fileId,
      guardians: guardiansColumn,
      contacts: contactsColumn,
      barred: barredColumn,
      treatments: treatmentsColumn(isOfInterest),
      seesAll: seesWholeFamily.where(caller, children.id),
      isStaff: looksAfterChild.where(caller, children.id),
      hasAuthority: holdsAuthority.where(caller, children.id),
    })
    .from(children)
    .leftJoin(healthRecords, eq(healthRecords.childId, children.id))
    .leftJoin(prescriptions, eq(prescriptions.childId, children.id))
    .where(and(isNull(children.archivedAt), readsChild.where(caller, children.id), condition))
    .orderBy(alphabetically(children.name), children.id);
}

type SheetRow = Awaited<ReturnType<typeof loadSheets>>[number];

/** The family is told nothing of a bar, not even by a flag on a contact of their own. */
function presentPeople({ actor }: Caller, { guardians, contacts, barred, seesAll, hasAuthority }: SheetRow) {
  if (!seesAll) {
    const isOwn = (parentId: string | null) => hasAuthority && parentId === actor.parentId;
    return {
      guardians: guardians.filter(({ id }) => isOwn(id)),
      contacts: contacts.filter(({ parentId }) => isOwn(parentId)),
      barred: null,
    };
  }
  const flagged = <Person extends { name: string }>(person: Person) =>
    barred.some(({ name }) => isSameName(name, person.name))
      ? { ...person, isBarred: true as const }
      : person;
  return { guardians: guardians.map(flagged), contacts: contacts.map(flagged), barred };
}

function presentSheet(caller: Caller, row: SheetRow): SafetySheet {
  const { health, isStaff, hasAuthority } = row;
  return {
    ...row.child,
    ...presentPeople(caller, row),
    doctorName: health?.doctorName ?? null,
    diet: health?.diet ?? null,
    authorisations: row.authorisations,
    doctorPhone: health?.doctorPhone ?? null,
    carePlan: health?.carePlan ?? null,
    carePlanUntil: health?.carePlanUntil ?? null,
    vaccineStatus: health?.vaccineStatus ?? 'unchecked',
    vaccineCheckedOn: health?.vaccineCheckedOn ?? null,
    vaccineDeadline: health?.vaccineDeadline ?? null,
    hasPrescription: row.prescriptionId !== null,
    treatments: row.treatments.map((treatment) => presentTreatment(treatment, caller.today)),
    can: {
      editContacts: row.seesAll || hasAuthority,
      editHealth: isStaff,
      bar: caller.actor.managesCare,
      sign: hasAuthority,
      recordPaper: caller.actor.managesCare,
      giveDose: isStaff,
    },
  };
}

/** In one statement, the sheets of those of these children that the caller may read. The route audits the read. */
export async function findSafetySheets(caller: Caller, childIds: string[]): Promise<SafetySheet[]> {
  const rows = await loadSheets(caller, sql`${children.id} = any(${sql.param(childIds)})`);
  return rows.map((row) => presentSheet(caller, row));
}

export async function describeSheet(caller: Caller, childId: string): Promise<SafetySheet> {
  return found((await findSafetySheets(caller, [childId]))[0]);
}
