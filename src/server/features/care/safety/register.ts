import { and, between, desc, eq, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Dose, Treatment } from '#contract/features/care/safety/endpoints.ts';
import { maxHoursBetween } from '#contract/features/care/safety/limits.ts';
import { gapBetween } from '#contract/features/care/safety/rules.ts';
import { fold } from '#contract/names.ts';
import { children } from '#server/features/people/children/tables.ts';
import { after, hour, minute } from '#server/platform/clock.ts';
import { jsonList, subquery } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { stillAnswersFor } from './policy.ts';
import { stateOn, type Authorisation } from './rules.ts';
import { doses, treatments } from './tables.ts';

/* Reads of the medication register. */

const hasCorrection = sql`exists (select 1 from ${doses} later where later.corrects_id = ${doses.id})`;
/** A dose that was really given, as its latest correction has it. */
const stands = sql`(not ${doses.cancels} and not ${hasCorrection})`;

type LastDose = NonNullable<Treatment['lastDose']> & { medicine: string };
type TreatmentRow = Omit<Treatment, 'state' | 'lastDose'> & Authorisation & { lastDoses: LastDose[] };

/** The child's last dose under each spelling of each medicine, latest first. */
const lastDoses = jsonList<LastDose>(
  {
    medicine: sql`last.medicine`,
    at: sql`last.given_at`,
    dose: sql`last.dose`,
    givenBy: sql`last.given_by`,
    hoursBetween: sql`(select signed.hours_between from ${treatments} signed where signed.id = last.treatment_id)`,
  },
  sql`from (select distinct on (${doses.medicine}) * from ${doses}
    where ${doses.childId} = ${treatments.childId} and ${stands}
    order by ${doses.medicine}, ${doses.givenAt} desc) last`,
  sql`last.given_at desc`,
);

/** A column for a query on children. */
export function treatmentsColumn(condition: SQL) {
  return jsonList<TreatmentRow>(
    {
      id: treatments.id,
      medicine: treatments.medicine,
      dose: treatments.dose,
      instructions: treatments.instructions,
      documentId: treatments.documentId,
      hoursBetween: treatments.hoursBetween,
      from: treatments.startsOn,
      until: treatments.endsOn,
      signedBy: treatments.signedBy,
      signedAt: treatments.signedAt,
      onPaper: treatments.onPaper,
      isWithdrawn: isNotNull(treatments.withdrawnAt),
      signerAnswers: stillAnswersFor(treatments.parentId, treatments.childId),
      lastDoses,
    },
    sql`from ${treatments} where ${treatments.childId} = ${children.id} and ${condition}`,
    sql`${treatments.signedAt} desc, ${treatments.id}`,
  );
}

export function presentTreatment(row: TreatmentRow, today: Day): Treatment {
  const { isWithdrawn, signerAnswers, signedAt, lastDoses: given, ...signed } = row;
  // By medicine, not by authorisation: each guardian may have signed one, and a renewal starts no new count.
  const last = given.find(({ medicine }) => fold(medicine) === fold(signed.medicine));
  return {
    ...signed,
    state: stateOn(today, { ...signed, isWithdrawn, signerAnswers }),
    signedAt: new Date(signedAt).toISOString(),
    lastDose: last ? { ...last, at: new Date(last.at).toISOString() } : null,
  };
}

export async function findTreatments({ tx, today }: Scope, childId: string, condition: SQL = sql`true`) {
  const [child] = await tx
    .select({ treatments: treatmentsColumn(condition) })
    .from(children)
    .where(eq(children.id, childId));
  return found(child).treatments.map((row) => presentTreatment(row, today));
}

export async function describeTreatment(scope: Scope, childId: string, id: string): Promise<Treatment> {
  return found((await findTreatments(scope, childId, eq(treatments.id, id)))[0]);
}

export async function findDoses({ tx }: Scope, childId: string, condition?: SQL): Promise<Dose[]> {
  const rows = await tx
    .select({ line: doses, isCorrected: subquery<boolean>(hasCorrection) })
    .from(doses)
    .where(and(eq(doses.childId, childId), condition))
    .orderBy(desc(doses.recordedAt), desc(isNotNull(doses.correctsId)), desc(doses.givenAt), doses.id);
  return rows.map(({ line, isCorrected }) => ({
    ...line,
    at: line.givenAt.toISOString(),
    recordedAt: line.recordedAt.toISOString(),
    isCorrected,
  }));
}

export async function dosesGivenOn({ tx }: Scope, childIds: string[], date: Day) {
  const rows = await tx
    .select()
    .from(doses)
    .where(and(inArray(doses.childId, childIds), eq(doses.date, date), stands))
    .orderBy(doses.givenAt);
  return rows.map((line) => ({ ...line, at: line.givenAt.toISOString() }));
}

/** The nearest dose of the same medicine, before or after `at`, that is too close to it. */
export async function doseTooClose(
  { tx }: Scope,
  treatment: typeof treatments.$inferSelect,
  at: Date,
  exceptId?: string,
) {
  const reach = maxHoursBetween * hour;
  const neighbours = await tx
    .select({ line: doses, hoursBetween: treatments.hoursBetween })
    .from(doses)
    .innerJoin(treatments, eq(treatments.id, doses.treatmentId))
    .where(
      and(
        eq(doses.childId, treatment.childId),
        between(doses.givenAt, after(at, -reach), after(at, reach)),
        stands,
      ),
    );
  // To the minute, as the screens show and take times.
  const minuteOf = (instant: Date) => Math.floor(instant.getTime() / minute);
  return neighbours
    .filter(({ line }) => line.id !== exceptId && fold(line.medicine) === fold(treatment.medicine))
    .map((other) => ({
      ...other.line,
      hours: gapBetween(treatment, other),
      minutesApart: Math.abs(minuteOf(other.line.givenAt) - minuteOf(at)),
    }))
    .toSorted((a, b) => a.minutesApart - b.minutesApart)
    .find(({ hours, minutesApart }) => minutesApart < hours * 60);
}
