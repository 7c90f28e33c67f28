import { and, between, eq, inArray, isNull, or, sql, type SQLWrapper } from 'drizzle-orm';
import { addMonths, monthOf, type Month } from '#contract/days.ts';
import { endOf, firstPaidDay, reservationsOf } from '#contract/features/money/contracts/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { compareNames, joinName } from '#contract/names.ts';
import type { Caller } from '#server/access/actor.ts';
import { invoices } from '#server/features/money/billing/tables.ts';
import { contracts, type ContractRow } from '#server/features/money/contracts/tables.ts';
import { totalMinutes } from '#server/features/money/tariffs/instalments.ts';
import { isWholeForPart } from '#server/features/money/tariffs/month-weights.ts';
import { billShares, children } from '#server/features/people/children/tables.ts';
import { loadParents, type ParentRecord } from '#server/features/people/index.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { attest, type Attested, type SignedTerms } from './cmg-rules.ts';

export interface ChildAttestation extends Attested {
  month: Month;
  invoiceNumber: string;
  payer: ParentRecord;
  child: Pick<typeof children.$inferSelect, 'id' | 'name' | 'birthDate' | 'statedAge'>;
}

const isNotCancelled = sql`not exists (select from ${invoices} note where note.kind = 'credit_note'
  and (note.month, note.parent_id, note.revision) = (invoices.month, invoices.parent_id, invoices.revision))`;

/** The longest contract, in months. A month's attestation depends on all of its contract's invoices. */
const longestContract = 15;

function termsOf(signed: ContractRow[]): SignedTerms {
  const byId = new Map(signed.map((contract) => [contract.id, contract]));
  function originOf(id: string): string {
    const contract = byId.get(id);
    const amended = byId.get(contract?.amendsId ?? '');
    return amended && amended.firstDay === contract?.firstDay ? originOf(amended.id) : id;
  }
  return {
    originOf,
    isOverweight(id, month) {
      const contract = byId.get(id);
      return contract !== undefined && isWholeForPart(contract, month);
    },
    reservedIn(id) {
      const contract = signed.find((it) => originOf(it.id) === id && endOf(it) >= it.firstDay);
      const reserved = contract ? reservationsOf(contract, firstPaidDay(contract)) : [];
      const byMonth = groupBy(reserved, ({ date }) => monthOf(date));
      return new Map([...byMonth].map(([month, days]) => [month, totalMinutes(days)]));
    },
  };
}

/** From the invoices that stand, the latest month first, then by child. `isWanted` narrows the payers. */
export async function loadAttestations(
  { tx, today }: Caller,
  { from, to }: { from: Month; to: Month },
  isWanted: (parentId: SQLWrapper) => SQLWrapper,
): Promise<ChildAttestation[]> {
  const { month, parentId, number, document, kind } = invoices;
  const isNear = between(month, addMonths(from, -longestContract), addMonths(to, longestContract));
  const hasFreePrice = sql`${document} @> '{"children": [{"hourly": [{"tariff": "hourly"}]}]}'`;
  // The months of a contract that is paid far ahead are shared out between all its payers.
  const sharesAChild = sql`${parentId} in (select parent_id from ${billShares} where child_id in (
    select child_id from ${billShares} sharer where ${isWanted(sql`sharer.parent_id`)}))`;
  const standing = await tx
    .select({
      month,
      parentId,
      invoiceNumber: number,
      document,
      isShown: sql<boolean>`${isWanted(parentId)}`,
    })
    .from(invoices)
    .where(
      and(isNear, hasFreePrice, eq(kind, 'invoice'), isNotCancelled, or(isWanted(parentId), sharesAChild)),
    )
    .orderBy(month);
  const terms = termsOf(await tx.select().from(contracts).where(eq(contracts.tariff, 'hourly')));
  const attested = attest(standing, terms)
    .filter(({ invoice }) => invoice.isShown)
    .filter(
      ({ month: attestedMonth, invoice }) =>
        attestedMonth === invoice.month || attestedMonth < monthOf(today),
    )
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
