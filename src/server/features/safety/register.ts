import { and, desc, eq, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Day } from '#contract/days.ts';
import type { Dose, Treatment } from '#contract/features/safety/endpoints.ts';
import { fold } from '#contract/names.ts';
import { children } from '#server/features/children/tables.ts';
import { jsonList, subquery } from '#server/platform/db/sql.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { stillAnswersFor } from './policy.ts';
import { stateOn, type Authorisation } from './rules.ts';
import { doses, treatments } from './tables.ts';

/* Reads of the medication register. */

const hasCorrection = sql`exists (select 1 from doses later where later.corrects_id = ${doses.id})`;
/** A dose that was really given, as its latest correction has it. */
const stands = sql`(not ${doses.cancels} and not ${hasCorrection})`;

type LastDose = NonNullable<Treatment['lastDose']> & { medicine: string };
type TreatmentRow = Omit<Treatment, 'state' | 'lastDose'> & Authorisation & { lastDoses: LastDose[] };

/** The child's last dose under each spelling of each medicine, latest first. */
const lastDoses = jsonList<LastDose>(
  { medicine: sql`last.medicine`, at: sql`last.given_at`, dose: sql`last.dose`, givenBy: sql`last.given_by` },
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
    lastDose: last ? { at: new Date(last.at).toISOString(), dose: last.dose, givenBy: last.givenBy } : null,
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
