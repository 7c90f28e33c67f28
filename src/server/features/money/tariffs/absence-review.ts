import { documents } from '#server/features/people/enrolment/tables.ts';
import { sql } from 'drizzle-orm';
import { firstDayOf, lastDayOf, monthOf, type Day, type Month } from '#contract/days.ts';
import type { Answer } from '#contract/endpoint.ts';
import { listAbsences, type ReviewedAbsence } from '#contract/features/planning/absences/endpoints.ts';
import type { DayOutcome } from '#contract/features/planning/absences/rules.ts';
import type { Caller } from '#server/access/actor.ts';
import { managers } from '#server/access/policy.ts';
import { visits } from '#server/features/care/attendance/tables.ts';
import { invoices } from '#server/features/money/billing/tables.ts';
import { children } from '#server/features/people/children/tables.ts';
import { absences } from '#server/features/planning/absences/tables.ts';
import { absenceFields } from '#server/features/planning/index.ts';
import { alphabetically, jsonList, only, rowsOf } from '#server/platform/db/sql.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { monthCharges } from './charges.ts';
import { datesOf } from './child-month.ts';
import { listRules } from './rates.ts';
import { ruleOn } from './rules.ts';

type Review = Answer<typeof listAbsences>;
type Row = Omit<ReviewedAbsence, 'days'> & { attended: Day[] };

function outcomeOf(absence: Row, date: Day, isBilled: boolean): DayOutcome {
  if (absence.attended.includes(date)) return 'attended';
  if (!isBilled) return 'deducted';
  return absence.reason === 'certified_illness' ? 'waiting' : 'billed';
}

/** Whether a day is billed is asked of the tariffs, so that this list and the invoice cannot disagree. */
async function reviewMonth(caller: Caller, month: Month): Promise<Review> {
  const first = firstDayOf(month);
  const last = lastDayOf(month);
  const { childId, firstDay, lastDay, qualified, excused } = absences;
  const inMonth = sql`(${firstDay} <= ${last} and ${lastDay} >= ${first})`;

  const listed = jsonList<Row>(
    {
      ...absenceFields(caller),
      qualified,
      excused,
      certificateId: sql`(select id from ${documents} where subject_id = ${absences.id} order by created_at desc limit 1)`,
      child: sql`json_build_object('id', child.id, 'name', child.name)`,
      attended: sql`array(select visit.date from ${visits} visit where visit.child_id = ${childId}
        and visit.date between greatest(${firstDay}, ${first}::date) and least(${lastDay}, ${last}::date))`,
    },
    sql`from ${absences} join ${children} child on child.id = ${childId} where ${inMonth}`,
    sql`${qualified}, ${firstDay}, ${alphabetically(sql`child.name`)}`,
  );
  const elsewhere = jsonList<Review['toQualify'][number]>(
    { month: sql`month`, count: sql`count` },
    sql`from (select to_char(${firstDay}, 'YYYY-MM') as month, count(*) from ${absences}
              where not ${qualified} and not ${inMonth} group by 1) months`,
    sql`month`,
  );
  const { rows, ...review } = only(
    await rowsOf<Omit<Review, 'absences' | 'waitingDays'> & { rows: Row[] }>(
      caller.tx,
      sql`select ${listed} as rows, ${elsewhere} as "toQualify",
            exists (select 1 from ${invoices} where month = ${month}) as "isInvoiced"`,
    ),
  );

  const { byChild, expectedOf } = await monthCharges(caller.tx, month);
  function withOutcomes(absence: Row): ReviewedAbsence {
    const billed = new Set(byChild.get(absence.childId)?.flatMap(datesOf));
    const missed = expectedOf(absence.childId).filter(
      (day) => absence.firstDay <= day && day <= absence.lastDay,
    );
    const dates = [...new Set([...missed, ...absence.attended])].toSorted();
    return {
      ...absence,
      days: dates.map((date) => ({ date, outcome: outcomeOf(absence, date, billed.has(date)) })),
    };
  }
  const waitingDays = ruleOn(await listRules(caller.tx), 'illnessWaitingDays', last);
  return { ...review, waitingDays, absences: rows.map(withOutcomes) };
}

export const absenceReviewFeature: Feature = {
  name: 'absences',
  routes: [
    route(listAbsences, {
      allow: managers.planning,
      handle: (caller, { month }) => reviewMonth(caller, month ?? monthOf(caller.today)),
    }),
  ],
};
