import { wordCare } from './wording.ts';
import { spansOn } from '#contract/hours.ts';
import { sections } from '#server/features/people/sections/tables.ts';
import { sectionOn } from '#server/access/relationships.ts';
import * as say from './sayings.ts';
import { reviseStay } from '#server/features/office/archive/stay.ts';
import { only } from '#server/platform/db/sql.ts';
import { healthRecords } from '#server/features/care/safety/tables.ts';
import { groupsOf } from '#contract/lists.ts';
import { fold } from '#contract/names.ts';
import { eq } from 'drizzle-orm';
import { children } from '#server/features/people/children/tables.ts';
import { changeHealth } from '#server/features/care/index.ts';
import { addSection, ensureSection, findSections } from '#server/features/people/index.ts';
import { addDays, lastDay } from '#contract/days.ts';
import { type ChildLine, Work } from './work.ts';
import { type CareField, weekdayFields } from '#contract/features/office/roster-import/columns.ts';

/* A child's dates, section and health. */

/** Gives each section's id, by its folded name. A new one has a place for each child of its busiest weekday. */
export async function provideSections(work: Work, lines: ChildLine[]): Promise<Map<string, string>> {
  const { caller } = work;
  const ids = new Map((await findSections(caller)).map(({ id, name }) => [fold(name), id]));
  const named = lines
    .filter(({ child, isNew, isArchived }) => child.care.section && !isArchived && (isNew || work.completes))
    .map(({ child }) => child.care);
  for (const members of groupsOf(named, ({ section = '' }) => fold(section))) {
    const [{ section: name = '', placeOf }] = members;
    if (ids.has(fold(name))) continue;
    const staying = members.filter(({ exitDate }) => !exitDate || exitDate >= caller.today);
    const comingOn = (weekday: number) =>
      staying.filter(({ week }) => week.length === 0 || spansOn(week, weekday).length > 0).length;
    const places = Math.max(1, ...weekdayFields.map((_, index) => comingOn(index + 1)));
    await work.findings.attempt(placeOf('section'), async () => {
      ids.set(fold(name), await addSection(caller, { name, places }));
      work.findings.warn(placeOf('section'), say.sectionMade(name, places));
    });
  }
  return ids;
}

export async function writeRecord(
  work: Work,
  line: ChildLine,
  sectionIds: Map<string, string>,
): Promise<void> {
  const { caller } = work;
  const { tx, today, language } = caller;
  const { id } = line;
  const { care, allergies } = line.child;
  const { record, health, section } = only(
    await tx
      .select({ record: children, health: healthRecords, section: sections.name })
      .from(children)
      .leftJoin(healthRecords, eq(healthRecords.childId, children.id))
      .leftJoin(sections, eq(sections.id, sectionOn(children.id, lastDay)))
      .where(eq(children.id, id)),
  );
  const from = wordCare(
    {
      entryDate: record.entryDate ?? undefined,
      doctor: health?.doctorName ?? undefined,
      doctorPhone: health?.doctorPhone ?? undefined,
    },
    language,
  );
  const to = wordCare(care, language);
  const step = (field: CareField, write: () => Promise<unknown>) =>
    work.step(line, { place: care.placeOf(field), field, from: from[field], to: to[field], write });

  await step('entryDate', () => reviseStay(caller, id, { entryDate: care.entryDate }));
  await step('doctor', () => changeHealth(caller, { id, doctorName: care.doctor }));
  await step('doctorPhone', () => changeHealth(caller, { id, doctorPhone: care.doctorPhone }));
  if (allergies && !record.allergies)
    await work.step(line, {
      place: line,
      field: 'allergies',
      to: allergies,
      write: () => changeHealth(caller, { id, allergies }),
    });

  if (!care.section || fold(care.section) === fold(section ?? '')) return;
  const sectionId = sectionIds.get(fold(care.section));
  const since = care.contractStart ?? (care.entryDate && care.entryDate > today ? care.entryDate : today);
  if (section) from.section = section;
  if (!care.exitDate || care.exitDate >= since)
    await step('section', async () => sectionId && ensureSection(caller, id, sectionId, since));
}

/** Call it last, since it archives a child who has left. A file lists such children for their totals of the year. */
export async function writeExit(work: Work, line: ChildLine): Promise<void> {
  const { caller, format } = work;
  const { exitDate, placeOf } = line.child.care;
  if (!exitDate) return;
  const record = only(await caller.tx.select().from(children).where(eq(children.id, line.id)));
  const asOf = line.isNew && exitDate < caller.today ? { ...caller, today: addDays(exitDate, 1) } : caller;
  await work.step(line, {
    place: placeOf('exitDate'),
    field: 'exitDate',
    from: record.exitDate ? format.date(record.exitDate) : undefined,
    to: format.date(exitDate),
    write: () => reviseStay(asOf, line.id, { exitDate }),
  });
}
