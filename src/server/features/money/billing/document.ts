import type { Day } from '#contract/days.ts';
import type { StatedFigure } from '#contract/features/money/billing/rules.ts';
import type { FeeKind } from '#contract/features/money/fees/rules.ts';
import type { Cents } from '#contract/money.ts';
import type { Billed } from '#server/features/money/tariffs/child-month.ts';

/* The frozen content of an invoice, stored as JSON. Add fields only: old invoices must still read. */

/**
 * One child on one payer's statement, with the whole charge, whoever pays it. A child is there twice when
 * some days are on the payer's own contract and others are shared.
 */
export interface ChildPart extends Billed {
  childId: string;
  childName: string;
  share: number;
  part: Cents;
}

export interface AdjustmentLine {
  id: string;
  childId: string;
  childName: string;
  reason: string;
  amount: Cents;
  /** Left out when it counts for all. */
  excludedFrom?: StatedFigure[];
  /** For a line that comes from the catalogue. */
  fee?: { id: string; kind: FeeKind };
}

export interface StatementContent {
  children: ChildPart[];
  adjustments: AdjustmentLine[];
}

export interface Party {
  name: string;
  addressLines: string[];
}

export interface InvoiceDocument extends StatementContent {
  issuer: Party & { siret: string | null; email: string | null; phone: string | null; iban: string | null };
  billedTo: Party & { lastName: string };
  vatWording: string;
  /** Lists each day, as the Pro plan's invoices do. */
  isDetailed?: boolean;
  /** What the payer had already paid for the month when this was issued. */
  paidBefore?: Cents;
  /** The rest of the payer's account at that moment. The oldest invoices do not state it. */
  earlierBalance?: Cents;
  /** The mandate of the debit that it announces. The IBAN is masked. */
  mandate?: { rum: string; ics: string; iban: string };
  /** The oldest invoices have none. */
  hasTransferCode?: boolean;
  /** On a credit note, whose lines are those of the invoice that it cancels. */
  cancels?: { number: string; issuedOn: Day };
  /** On the invoice that follows a credit note. */
  replaces?: { number: string; creditNote: string };
}
