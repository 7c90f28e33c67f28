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
  issuer: Party & { siret: string | null; email: string | null; phone: string | null };
  billedTo: Party & { lastName: string };
  vatWording: string;
}
