import type { Day } from '#contract/days.ts';
import type { Cents } from '#contract/money.ts';
import type { ChargeLine } from '#server/features/tariffs/rules.ts';

/* The frozen content of an invoice, stored as JSON. Add fields only: old invoices must still read. */

/** One child on one payer's statement. */
export interface ChildPart {
  childId: string;
  childName: string;
  /** The child's whole charge, whoever pays it. */
  lines: ChargeLine[];
  share: number;
  part: Cents;
}

export interface AdjustmentLine {
  id: string;
  childId: string;
  childName: string;
  reason: string;
  amount: Cents;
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
  /** On a credit note, whose lines are those of the invoice that it cancels. */
  cancels?: { number: string; issuedOn: Day };
  /** On the invoice that follows a credit note. */
  replaces?: { number: string; creditNote: string };
}
