import type { Day } from '#contract/days.ts';
import { groupBy } from '#contract/lists.ts';
import { sumEuros, type Euros } from '#contract/money.ts';
import type { Statement } from './statements.ts';

type Contract = NonNullable<Statement['hourly']>[number];
type HourLine = NonNullable<Contract['price']>['lines'][number];

/** Everything that a statement can bill. `wording.ts` words each kind for the page, the CSV and the PDF. */
export type InvoiceLine = {
  childId: string;
  childName: string;
  /** The whole charge, whoever pays it. */
  amount: Euros;
  /** What the payer owes of it. Null when it has no price, or when a `share` line follows and says so. */
  owed: Euros | null;
} & (
  | { kind: 'days'; days: number; rate: Euros; period?: [Day, Day] }
  /** Only a contract's first line gives its days of care. */
  | (HourLine & { rate: Euros; days?: number })
  /** A contract that bills nothing this month, or whose price the reader may not know. */
  | { kind: 'unpriced'; days: number }
  /** The payer's part of the lines above. */
  | { kind: 'share'; share: number }
  | { kind: 'adjustment'; reason: string }
);

type Billed = Pick<Statement, 'hourly' | 'adjustments'> & {
  details: (Statement['details'][number] & { period?: [Day, Day] })[];
};

/** A line with the payer's percentage of it, and the part that this comes to. */
interface Charged {
  line: InvoiceLine;
  share: number;
  part?: Euros;
}

function contractLines({ childId, childName, daysPresent: days, price }: Contract): Charged[] {
  const child = { childId, childName };
  if (!price?.lines.length)
    return [{ line: { kind: 'unpriced', ...child, amount: sumEuros([]), owed: null, days }, share: 100 }];
  return price.lines.map((line, index) => ({
    line: {
      ...line,
      ...child,
      amount: line.subtotal,
      owed: line.subtotal,
      rate: price.hourlyRate,
      days: index === 0 ? days : undefined,
    },
    share: price.share,
    part: index === 0 ? price.part : undefined,
  }));
}

function withShare(charged: Charged[]): InvoiceLine[] {
  const lines = charged.map(({ line }) => line);
  const [first] = charged;
  if (!first || first.share === 100) return lines;
  const { childId, childName } = first.line;
  const amount = sumEuros(lines.map((line) => line.amount));
  const owed = sumEuros(charged.flatMap(({ part }) => part ?? []));
  return [
    ...lines.map((line) => ({ ...line, owed: null })),
    { kind: 'share', childId, childName, share: first.share, amount, owed },
  ];
}

/** Child by child, then the adjustments. The amounts owed add up to the statement's total. */
export function linesOf({ details, hourly = [], adjustments }: Billed): InvoiceLine[] {
  const byTheDay = details.map(
    ({ childId, childName, daysPresent, ratePerDay, period, subtotal, share, part }): Charged => ({
      line: {
        kind: 'days',
        childId,
        childName,
        days: daysPresent,
        rate: ratePerDay,
        period,
        amount: subtotal,
        owed: subtotal,
      },
      share,
      part,
    }),
  );
  const groups = groupBy(
    [...byTheDay, ...hourly.flatMap(contractLines)],
    ({ line, share }) => `${line.childId} ${share}`,
  );
  return [
    ...[...groups.values()].flatMap(withShare),
    ...adjustments.map((line): InvoiceLine => ({ kind: 'adjustment', ...line, owed: line.amount })),
  ];
}
