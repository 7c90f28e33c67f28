export const bankLimits = { megabytes: 5, lines: 10_000, paymentsAtOnce: 500 };

/** Why a line is matched as it is. From `more_than_owed` on, they are doubts. */
export const matchReasons = [
  'invoice_number',
  'name',
  'known_sender',
  'last_name',
  'child_name',
  'amount',
  'debit_run',
  'slip',
  'already_typed',
  'more_than_owed',
  'other_amount',
  'other_name',
  'other_invoice',
  'too_early',
  'other_purpose',
  'maybe_imported',
] as const;
export type MatchReason = (typeof matchReasons)[number];

/** `recorded` is money that the accounts already hold: a run, a slip, or a payment or a deposit that was typed. */
export const outcomes = ['payment', 'deposit', 'recorded', 'ignored'] as const;

export const slipMethods = ['cheque', 'cesu'] as const;
