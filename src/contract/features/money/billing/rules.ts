import { firstMonth, type Month } from '#contract/days.ts';

export const paymentMethods = ['transfer', 'cheque', 'cash', 'cesu', 'card', 'direct_debit'] as const;

/**
 * The lines of a contract that multiply out: hours × the price of an hour. An occasional contract has `reserved`
 * in place of an instalment, and `attended` in place of `extra` when it reserves nothing.
 */
export const countedKinds = ['reserved', 'booked', 'settling_in', 'attended', 'extra', 'deduction'] as const;
export type CountedKind = (typeof countedKinds)[number];

/**
 * Why a day is not billed as it was reserved. An invoice is kept for ten years and handed to
 * others, so it never says why a child was away.
 */
export const dayRemarks = ['closure', 'deducted', 'waiting', 'settling_in', 'booked'] as const;
export type DayRemark = (typeof dayRemarks)[number];

/** A day that needs explaining: it changes the amount, or might have been expected to. */
export function isNotable(day: {
  extraMinutes: number;
  remark: DayRemark | null;
  stays: { to: string | null }[];
}): boolean {
  return day.extraMinutes > 0 || day.remark !== null || day.stays.some(({ to }) => to === null);
}

export const maxToleranceMinutes = 15;
export const maxWaitingDays = 3;

/** The rules of the centre that price a day, with the value that each has until the centre sets one. */
export const ruleDefaults = { toleranceMinutes: 0, illnessWaitingDays: 3 };
export const ruleNames = ['toleranceMinutes', 'illnessWaitingDays'] as const;
export type RuleName = (typeof ruleNames)[number];

export const maxPaymentAgeYears = 10;
/** A payment made out of a deposit, or by the paid toggle, has no method that an admin can choose. */
export const recordedMethods = [...paymentMethods, 'deposit', 'unspecified'] as const;

/** The figures that a fee or an adjustment may be left out of. */
export const statedFigures = ['caf', 'tax', 'cmg'] as const;
export type StatedFigure = (typeof statedFigures)[number];

export const countsFor = (figure: StatedFigure) => (line: { excludedFrom?: StatedFigure[] }) =>
  !line.excludedFrom?.includes(figure);

/** The text of an EPC QR code, from which a banking app fills in a transfer. */
export function transferCode({
  name,
  iban,
  amount,
  reference,
}: {
  name: string;
  iban: string;
  amount: number;
  reference: string;
}): string {
  return [
    'BCD',
    '002',
    '1',
    'SCT',
    '',
    name.replace(/\s+/g, ' ').slice(0, 70),
    iban,
    `EUR${amount.toFixed(2)}`,
    '',
    '',
    reference.slice(0, 140),
  ].join('\n');
}

/** In an account, this month stands for the opening balance, which is older than any invoice. */
export const openingMonth = firstMonth;

export const isBilledElsewhere = (month: Month, until: Month | null) => month <= (until ?? openingMonth);

export const invoiceNumber = (prefix: string, year: number, sequence: number) =>
  `${prefix}-${year}-${String(sequence).padStart(4, '0')}`;
