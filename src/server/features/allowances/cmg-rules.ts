import { cmgLimits, type CmgWarning } from '#contract/features/allowances/rules.ts';
import { groupBy } from '#contract/lists.ts';
import { cents, sum, type Cents } from '#contract/money.ts';
import type { AdjustmentLine, ChildPart, StatementContent } from '#server/features/billing/document.ts';
import { amountOf } from '#server/features/tariffs/child-month.ts';
import { amountOfHours, billedMinutesOf } from '#server/features/tariffs/hourly.ts';

/** The hours of one contract. `minutes` and `amount` are the child's, before the payer's `share`. */
interface AttestedHours {
  minutes: number;
  rate: Cents;
  amount: Cents;
  share: number;
}

export interface Attested {
  childId: string;
  hours: AttestedHours[];
  adjustments: AdjustmentLine[];
  minutes: number;
  cost: Cents;
  warnings: CmgWarning[];
}

export function cmgWarningsOf(minutes: number, rates: readonly Cents[]): CmgWarning[] {
  const warnings: CmgWarning[] = [];
  if (rates.some((rate) => rate > cmgLimits.hourlyRate)) warnings.push('price_too_high');
  if (minutes < cmgLimits.hours * 60) warnings.push('too_few_hours');
  return warnings;
}

/** The CMG is for a free price. A PSU price is already subsidised, and a price by the day has no hours. */
const freeHoursOf = ({ hourly = [] }: ChildPart) => hourly.filter(({ tariff }) => tariff === 'hourly');

/** The invoice's own figure, less the payer's share of whatever else the child was billed for with it. */
function freeCostOf(childPart: ChildPart): Cents {
  const other = amountOf(childPart) - amountOfHours(freeHoursOf(childPart));
  return cents(childPart.part - Math.round((other * childPart.share) / 100));
}

/** What an invoice lets the centre attest, for each child that it bills at a free hourly price. */
export function attest({ children, adjustments }: StatementContent): Attested[] {
  const concerned = children.filter((part) => freeHoursOf(part).some(({ lines }) => lines.length > 0));
  return [...groupBy(concerned, ({ childId }) => childId)].map(([childId, parts]) => {
    const hours = parts.flatMap((part) =>
      freeHoursOf(part)
        .filter(({ lines }) => lines.length > 0)
        .map((charge) => ({
          minutes: billedMinutesOf([charge]),
          rate: charge.rate,
          amount: amountOfHours([charge]),
          share: part.share,
        })),
    );
    const minutes = billedMinutesOf(parts.flatMap(freeHoursOf));
    const adjusted = adjustments.filter((adjustment) => adjustment.childId === childId);
    return {
      childId,
      hours,
      adjustments: adjusted,
      minutes,
      cost: sum([...parts.map(freeCostOf), ...adjusted.map(({ amount }) => amount)]),
      warnings: cmgWarningsOf(
        minutes,
        hours.map(({ rate }) => rate),
      ),
    };
  });
}
