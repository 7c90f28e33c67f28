import { and, eq, isNull } from 'drizzle-orm';
import { dayAt, daysBetween } from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type * as api from '#contract/features/care/safety/endpoints.ts';
import { limits } from '#contract/limits.ts';
import { joinName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { holdPrescription } from '#server/features/people/index.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { prescriptions } from '#server/features/people/prescriptions/tables.ts';
import { after, minute } from '#server/platform/clock.ts';
import { only, subquery, takeTurn } from '#server/platform/db/sql.ts';
import { publishToStaff, publishToStaffAndFamily } from '#server/platform/live/changes.ts';
import { found } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { reportOverride } from './alerts.ts';
import {
  alreadyCorrected,
  badPeriod,
  doseTooSoon,
  idTaken,
  inOwnNameOnly,
  inTheFuture,
  notAGuardian,
  notAuthorised,
  prescriptionNeeded,
} from './messages.ts';
import { stillAnswersFor } from './policy.ts';
import { doseTooClose, findDoses } from './register.ts';
import { stateOn } from './rules.ts';
import { doses, treatments } from './tables.ts';

/** A phone's clock may run a little ahead of the server's. */
const clockDrift = 5 * minute;

async function needPrescription({ tx }: Scope, childId: string): Promise<void> {
  if ((await tx.$count(prescriptions, eq(prescriptions.childId, childId))) === 0) throw prescriptionNeeded();
}

type Terms = Omit<Input<typeof api.authoriseTreatment>, 'parentId'>;

export async function signTreatment(
  scope: Scope,
  { id: childId, from, until, ...terms }: Terms,
  { parentId, onPaper }: { parentId: string; onPaper: boolean },
): Promise<string> {
  const { tx, now } = scope;
  if (until < from || daysBetween(from, until) >= limits.rangeDays) throw badPeriod();
  const [signer] = await tx
    .select()
    .from(parents)
    .where(and(eq(parents.id, parentId), stillAnswersFor(parentId, childId)));
  if (!signer) throw notAGuardian();
  const signature = { parentId, onPaper, signedBy: joinName(signer), signedAt: now };
  const row = { ...terms, ...signature, childId, startsOn: from, endsOn: until };
  await publishToStaff(scope, 'safety', childId);
  return only(await tx.insert(treatments).values(row).returning()).id;
}

export async function authoriseTreatment(caller: Caller, input: Input<typeof api.authoriseTreatment>) {
  const { actor } = caller;
  const { parentId: named, ...terms } = input;
  const parentId = named ?? actor.parentId;
  if (!parentId) throw notAGuardian();
  const onPaper = parentId !== actor.parentId;
  if (onPaper && !actor.managesCare) throw inOwnNameOnly();
  if (terms.documentId) await holdPrescription(caller, terms.id, terms.documentId);
  else await needPrescription(caller, terms.id);
  return signTreatment(caller, terms, { parentId, onPaper });
}

/** Either guardian may withdraw what the other signed: a refusal stands. */
export async function withdrawTreatment(scope: Scope, childId: string, id: string): Promise<void> {
  const { tx, now } = scope;
  await publishToStaff(scope, 'safety', childId);
  await tx
    .update(treatments)
    .set({ withdrawnAt: now })
    .where(and(eq(treatments.id, id), eq(treatments.childId, childId), isNull(treatments.withdrawnAt)));
}

/** The authorisation as it stood at that instant, so that a dose written down late is still taken. */
async function coveringTreatment({ tx, center, now }: Scope, childId: string, id: string, at: Date) {
  if (at > after(now, clockDrift)) throw inTheFuture('at');
  const [row] = await tx
    .select({
      treatment: treatments,
      signerAnswers: subquery<boolean>(stillAnswersFor(treatments.parentId, treatments.childId)),
    })
    .from(treatments)
    .where(and(eq(treatments.id, id), eq(treatments.childId, childId)));
  const { treatment, signerAnswers } = found(row, 'treatmentId');
  const { startsOn: from, endsOn: until, withdrawnAt } = treatment;
  const isWithdrawn = withdrawnAt !== null && withdrawnAt <= at;
  if (stateOn(dayAt(at, center.timeZone), { from, until, isWithdrawn, signerAnswers }) !== 'active')
    throw notAuthorised();
  return treatment;
}

/** The register must hold what really happened, so a dose that came too soon is taken once a reason is given. */
async function overrideFor(
  scope: Scope,
  treatment: typeof treatments.$inferSelect,
  givenAt: Date,
  { overrideReason, correctsId }: { overrideReason?: string | null; correctsId?: string },
  author: string,
): Promise<string | null> {
  const other = await doseTooClose(scope, treatment, givenAt, correctsId);
  if (!other) return null;
  if (!overrideReason) throw doseTooSoon(other, scope.center.timeZone);
  await reportOverride(scope, treatment.childId, author);
  return overrideReason;
}

type NewLine = Omit<typeof doses.$inferInsert, 'id' | 'childId' | 'date' | 'recordedAt'>;

/** Writes the line unless its id is already there, in which case nothing is checked again. */
export async function writeOnce(
  scope: Scope,
  { id, childId }: { id: string; childId: string },
  make: () => Promise<NewLine>,
) {
  const { tx, center, now } = scope;
  await takeTurn(tx, `register ${childId}`);
  const [known] = await findDoses(scope, childId, eq(doses.id, id));
  if (known) return known;
  const line = await make();
  await tx
    .insert(doses)
    .values({ ...line, id, childId, date: dayAt(line.givenAt, center.timeZone), recordedAt: now })
    .onConflictDoNothing();
  const [written] = await findDoses(scope, childId, eq(doses.id, id));
  if (!written) throw idTaken();
  await publishToStaffAndFamily(scope, 'safety', childId);
  return written;
}

export function recordDose(
  scope: Scope,
  input: Input<typeof api.recordDose>,
  author: string,
): Promise<api.Dose> {
  return writeOnce(scope, input, async () => {
    const { childId, treatmentId, note } = input;
    const givenAt = new Date(input.at ?? scope.now);
    const treatment = await coveringTreatment(scope, childId, treatmentId, givenAt);
    const { medicine, dose } = treatment;
    if (!treatment.documentId) await needPrescription(scope, childId);
    return {
      treatmentId,
      medicine,
      dose: input.dose ?? dose,
      givenAt,
      note,
      overrideReason: await overrideFor(scope, treatment, givenAt, input, author),
      givenBy: author,
      recordedBy: author,
    };
  });
}

/** A mistake can be put right after the authorisation has ended. Only a new time is checked against it. */
export function correctDose(
  scope: Scope,
  input: Input<typeof api.correctDose>,
  author: string,
): Promise<api.Dose> {
  return writeOnce(scope, input, async () => {
    const { childId, correctsId, cancels, note } = input;
    const wrong = found((await findDoses(scope, childId, eq(doses.id, correctsId)))[0], 'correctsId');
    if (wrong.isCorrected) throw alreadyCorrected();
    const { treatmentId, medicine, givenBy } = wrong;
    const givenAt = new Date((!cancels && input.at) || wrong.at);
    const isMoved = givenAt.toISOString() !== wrong.at;
    // A line that said a dose was never given may be corrected too, which brings that dose back.
    const isNewDose = !cancels && (isMoved || wrong.cancels);
    const overrideReason = isNewDose
      ? await overrideFor(
          scope,
          await coveringTreatment(scope, childId, treatmentId, givenAt),
          givenAt,
          input,
          author,
        )
      : wrong.overrideReason;
    const dose = input.dose ?? wrong.dose;
    const line = { treatmentId, medicine, dose, givenAt, givenBy, note, correctsId, cancels };
    return { ...line, overrideReason: cancels ? null : overrideReason, recordedBy: author };
  });
}
