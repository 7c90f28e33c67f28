import { and, between, eq, inArray, isNull, sql, type SQLWrapper } from 'drizzle-orm';
import { addMonths, type Month } from '#contract/days.ts';
import { groupBy } from '#contract/lists.ts';
import { compareNames, joinName } from '#contract/names.ts';
import { invoices } from '#server/features/money/billing/tables.ts';
import { contracts } from '#server/features/money/contracts/tables.ts';
import { isWholeForPart } from '#server/features/money/tariffs/month-weights.ts';
import { children } from '#server/features/people/children/tables.ts';
import { loadParents, type ParentRecord } from '#server/features/people/index.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import { attest, type Attested } from './cmg-rules.ts';

export interface ChildAttestation extends Attested {
  month: Month;
  invoiceNumber: string;
  payer: ParentRecord;
  child: Pick<typeof children.$inferSelect, 'id' | 'name' | 'birthDate' | 'statedAge'>;
}

const isNotCancelled = sql`not exists (select from invoices note where note.kind = 'credit_note'
  and (note.month, note.parent_id, note.revision) = (invoices.month, invoices.parent_id, invoices.revision))`;

/** In months. A month's attestation depends on all of its contract's invoices. */
const longestContract = 15;

/** From the invoices that stand, the latest month first, then by child. `isWanted` narrows the payers. */
export async function loadAttestations(
  tx: Tx,
  { from, to }: { from: Month; to: Month },
  isWanted: (parentId: SQLWrapper) => SQLWrapper,
): Promise<ChildAttestation[]> {
  const { month, parentId, number, document, kind } = invoices;
  const isNear = between(month, addMonths(from, -longestContract), addMonths(to, longestContract));
  const hasFreePrice = sql`${document} @> '{"children": [{"hourly": [{"tariff": "hourly"}]}]}'`;
  const standing = await tx
    .select({ month, parentId, invoiceNumber: number, document })
    .from(invoices)
    .where(and(isNear, hasFreePrice, eq(kind, 'invoice'), isNotCancelled, isWanted(parentId)))
    .orderBy(month);
  const signed = await tx.select().from(contracts).where(eq(contracts.tariff, 'hourly'));
  function isOverweight(contractId: string, billed: Month): boolean {
    const contract = signed.find((it) => it.id === contractId);
    return contract !== undefined && isWholeForPart(contract, billed);
  }
  function originOf(contractId: string): string {
    const contract = signed.find((it) => it.id === contractId);
    const replaced = signed.find((it) => it.id === contract?.amendsId && it.firstDay === contract.firstDay);
    return replaced ? originOf(replaced.id) : contractId;
  }
  const attested = [...groupBy(standing, (invoice) => invoice.parentId).values()]
    .flatMap((theirs) => attest(theirs, isOverweight, originOf))
    .map(({ invoice, ...figures }) => ({ ...invoice, ...figures }))
    .filter((attestation) => from <= attestation.month && attestation.month <= to);

  // Someone who has been erased is not looked up, and so has no attestation.
  const { id, name, birthDate, statedAge } = children;
  const named = await tx
    .select({ id, name, birthDate, statedAge })
    .from(children)
    .where(and(inArray(id, [...new Set(attested.map(({ childId }) => childId))]), isNull(children.erasedAt)));
  const payerIds = [...new Set(attested.map((attestation) => attestation.parentId))];
  const payers = await loadParents(tx, and(inArray(parents.id, payerIds), isNull(parents.erasedAt)));

  return attested
    .flatMap((attestation) => {
      const child = named.find((candidate) => candidate.id === attestation.childId);
      const payer = payers.find((candidate) => candidate.id === attestation.parentId);
      return child && payer ? [{ ...attestation, child, payer }] : [];
    })
    .toSorted(
      (a, b) =>
        b.month.localeCompare(a.month) ||
        compareNames(a.child.name, b.child.name) ||
        compareNames(joinName(a.payer), joinName(b.payer)),
    );
}
