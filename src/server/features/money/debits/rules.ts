import { openingMonth } from '#contract/features/money/billing/rules.ts';
import type { Day, Month } from '#contract/days.ts';
import { isObjection, lapsesOn, type SkipReason } from '#contract/features/money/debits/rules.ts';
import { cents, sum, type Cents } from '#contract/money.ts';
import type { Account } from '#server/features/money/billing/account.ts';
import { earliestCollection } from '#server/features/money/billing/bank-days.ts';
import type { DebitFacts } from '#server/features/money/billing/debit-facts.ts';

/** What is left of one invoice, and whether a run would take it. */
export interface Owed {
  month: Month;
  number: string;
  amount: Cents;
  skipped: SkipReason | null;
  earliestOn: Day;
  /** Its invoice has announced this very amount, for that day. */
  announcedOn?: Day;
}

interface Payer extends DebitFacts {
  account: Account;
  /** Their bank needs an address that the centre does not have. */
  lacksAddress: boolean;
  /** The last day on which each month was debited. */
  collectedOn: Map<Month, Day>;
  /** The months of which the payer was told that a debit was cancelled. */
  calledOff: Set<Month>;
}

/** Without `collectOn`, nothing is too soon. */
export function owedBy(payer: Payer, today: Day, noticeDays: number, collectOn?: Day): Owed[] {
  const { account, mandate, pending, returned, collectedOn, calledOff } = payer;
  const soonest = earliestCollection(today);
  const onceNoticed = earliestCollection(today, noticeDays);

  function obstacleTo(month: Month, earliestOn: Day): SkipReason | null {
    const reason = returned.get(month);
    if (pending.has(month)) return 'in_a_run';
    if (!mandate) return 'no_mandate';
    if (lapsesOn(mandate) < (collectOn ?? earliestOn)) return 'mandate_lapsed';
    if (payer.lacksAddress) return 'address_needed';
    if (reason && isObjection(reason)) return 'objected';
    return collectOn && collectOn < earliestOn ? 'too_soon' : null;
  }

  // A run under way may take more than its invoices have come to since.
  let left = account.balance - sum([...pending.values()].map(({ amount }) => amount));
  return account.invoiced.flatMap(({ month, number: invoiceNumber, debitOn, debitAmount }) => {
    const open = account.open.get(month) ?? cents(0);
    const number = month === openingMonth ? 'Solde repris' : invoiceNumber;
    if (!number || open <= 0) return [];
    // An announcement serves for one debit.
    const isCovered =
      debitOn &&
      open <= (debitAmount ?? 0) &&
      !returned.has(month) &&
      debitOn > (collectedOn.get(month) ?? '');
    const allowedOn = isCovered ? soonest : onceNoticed;
    const earliestOn = debitOn && debitOn > allowedOn ? debitOn : allowedOn;
    const skipped = obstacleTo(month, earliestOn);
    const amount = cents(skipped ? open : Math.min(open, left));
    if (!skipped) left -= Math.max(0, amount);
    return amount > 0
      ? [
          {
            month,
            number,
            amount,
            skipped,
            earliestOn,
            announcedOn: isCovered && amount === debitAmount && !calledOff.has(month) ? debitOn : undefined,
          },
        ]
      : [];
  });
}
