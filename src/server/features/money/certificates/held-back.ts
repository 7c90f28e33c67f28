import { eq } from 'drizzle-orm';
import type { Caller } from '#server/access/actor.ts';
import { isGuardian } from '#server/access/relationships.ts';
import { knowsAccount } from '#server/access/rules.ts';
import { children } from '#server/features/people/children/tables.ts';
import { findUncarried } from './carried.ts';
import { certificatesOf, loadYear, type ChildCertificate } from './queries.ts';

async function ownChildIds(caller: Caller): Promise<string[]> {
  const own = await caller.tx
    .select({ id: children.id })
    .from(children)
    .where(isGuardian(caller, children.id));
  return own.map(({ id }) => id);
}

/** The certificates that the caller may have, and the children for whom one waits, since it would be wrong. */
export async function loadCertificates(caller: Caller, year: number, parentId?: string) {
  const years = await loadYear(caller.tx, year, (id) =>
    parentId ? eq(id, parentId) : knowsAccount.where(caller, id),
  );
  const { isEarlier, uncarried } = await findUncarried(caller.tx, year);
  // An opening debt is divided by what each of the payer's children had left to pay.
  const dividing = years.filter(({ paidOpening }) => paidOpening).map(({ payer }) => payer.id);
  const waits = ({ child, payer }: ChildCertificate) =>
    uncarried.some(
      (it) => it.child.id === child.id || (it.payerIds.includes(payer.id) && dividing.includes(payer.id)),
    );

  const all = certificatesOf(years);
  const own = caller.actor.managesMoney || uncarried.length === 0 ? undefined : await ownChildIds(caller);
  const concernsCaller = ({ child, payerIds }: (typeof uncarried)[number]) =>
    !own || (own.includes(child.id) && payerIds.some((id) => id === caller.actor.parentId));
  const toEnter = isEarlier ? [] : uncarried.filter(concernsCaller);
  const heldBack = new Map([...toEnter, ...all.filter(waits)].map(({ child }) => [child.id, child.name]));
  return { years, certificates: all.filter((it) => !waits(it)), heldBack, isEarlier };
}
