import { eq, sql, type SQL } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Absence, DayDeclarations, Notice } from '#contract/features/planning/absences/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { readsChild } from '#server/access/rules.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import { isoInstant } from '#server/platform/db/sql.ts';
import { jsonList, only, rowsOf } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import { readsWords, withdrawsAbsence, withdrawsNotice, type Declarations } from './policy.ts';
import { absences, dayNotices } from './tables.ts';

function commonFields(caller: Caller, table: Declarations) {
  const ifReadable = (value: SQL) => sql`case when ${readsWords(caller, table)} then ${value} end`;
  return {
    id: table.id,
    childId: table.childId,
    note: ifReadable(sql`${table.note}`),
    authorName: ifReadable(sql`(select name from ${accounts} author where author.id = ${table.authorId})`),
    declaredAt: isoInstant(table.declaredAt),
  };
}

export function absenceFields(caller: Caller) {
  const { firstDay, lastDay, reason } = absences;
  return {
    ...commonFields(caller, absences),
    firstDay,
    lastDay,
    reason,
    withdrawable: withdrawsAbsence(caller),
  };
}

/** The absences and the notices that pass a condition each, as the caller may read them, in one statement. */
async function findDeclarations(caller: Caller, where: { absences?: SQL; notices?: SQL }) {
  const { kind, date, expectedAt } = dayNotices;
  const absenceList = jsonList<Absence>(
    absenceFields(caller),
    sql`from ${absences} where ${where.absences ?? sql`false`} and ${readsChild.where(caller, absences.childId)}`,
    sql`${absences.firstDay}, ${absences.declaredAt}`,
  );
  const noticeList = jsonList<Notice>(
    { ...commonFields(caller, dayNotices), kind, date, expectedAt, withdrawable: withdrawsNotice(caller) },
    sql`from ${dayNotices} where ${where.notices ?? sql`false`} and ${readsChild.where(caller, dayNotices.childId)}
          and (${kind} = 'delay' or ${readsWords(caller, dayNotices)})`,
    sql`${date}, ${dayNotices.declaredAt}`,
  );
  return only(
    await rowsOf<{ absences: Absence[]; notices: Notice[] }>(
      caller.tx,
      sql`select ${absenceList} as absences, ${noticeList} as notices`,
    ),
  );
}

/** What was said of one day, by child, for every child whose file the caller reads. */
export async function declarationsOn(caller: Caller, day: Day): Promise<Map<string, DayDeclarations>> {
  const declared = await findDeclarations(caller, {
    absences: sql`${absences.firstDay} <= ${day} and ${absences.lastDay} >= ${day}`,
    notices: sql`${dayNotices.date} = ${day}`,
  });
  const byChild = new Map<string, DayDeclarations>();
  function of(childId: string): DayDeclarations {
    const said = byChild.get(childId) ?? { absence: null, delay: null, notes: [] };
    byChild.set(childId, said);
    return said;
  }
  for (const absence of declared.absences) of(absence.childId).absence = absence;
  for (const notice of declared.notices) {
    if (notice.kind === 'delay') of(notice.childId).delay = notice;
    else of(notice.childId).notes.push(notice);
  }
  return byChild;
}

export function comingDeclarations(caller: Caller, childId: string, absencesFrom = caller.today) {
  return findDeclarations(caller, {
    absences: sql`${absences.childId} = ${childId} and ${absences.lastDay} >= ${absencesFrom}`,
    notices: sql`${dayNotices.childId} = ${childId} and ${dayNotices.date} >= ${caller.today}`,
  });
}

export async function findAbsence(caller: Caller, id: string): Promise<Absence | undefined> {
  return (await findDeclarations(caller, { absences: sql`${absences.id} = ${id}` })).absences[0];
}

export async function findNotice(caller: Caller, id: string): Promise<Notice | undefined> {
  return (await findDeclarations(caller, { notices: sql`${dayNotices.id} = ${id}` })).notices[0];
}

/** For an admin, who alone knows whether it was excused. */
export async function describeAbsence(caller: Caller, { id }: { id: string }) {
  const [row] = await caller.tx
    .select({ excused: absences.excused })
    .from(absences)
    .where(eq(absences.id, id));
  return { ...found(await findAbsence(caller, id)), ...found(row) };
}
