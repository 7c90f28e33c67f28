import { and, eq } from 'drizzle-orm';
import { attachCertificate } from '#contract/features/planning/absences/endpoints.ts';
import { formatIn } from '#contract/format.ts';
import type { Caller } from '#server/access/actor.ts';
import { addDocument, receiveDocument, answersForChild } from '#server/features/people/index.ts';
import { route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { absences } from './tables.ts';

async function findAnswerable(caller: Caller, id: string) {
  const [absence] = await caller.tx
    .select()
    .from(absences)
    .where(and(eq(absences.id, id), answersForChild.where(caller, absences.childId)));
  return absence;
}

/** A certificate is one of the child's health documents. It lowers no bill until an admin qualifies the absence. */
export const certificateRoute = route(attachCertificate, {
  allow: {
    admits: answersForChild.admits,
    reaches: async (caller, { id }) => Boolean(await findAnswerable(caller, id)),
  },
  audit: 'absence.certify',
  prepare: (_, exchange, asCaller) => receiveDocument(exchange, asCaller),
  async handle(caller, { id }, file) {
    const { childId, firstDay } = found(await findAnswerable(caller, id));
    if (!caller.actor.managesPlanning)
      await caller.tx.update(absences).set({ qualified: false }).where(eq(absences.id, id));
    return addDocument(
      caller,
      { childId, kind: 'certificate', subjectId: id, label: formatIn(caller.language).longDate(firstDay) },
      file,
    );
  },
});
