import type { Day } from '#contract/days.ts';
import { toEuros } from '#contract/money.ts';
import { billedDatesOf, type HourLine } from '#server/features/money/tariffs/hourly.ts';
import { only } from '#server/platform/db/sql.ts';
import type { AdjustmentLine, ChildPart } from './document.ts';
import { partsOfLines } from './rules.ts';

/* A statement's content in euros, as the API writes it and as its lines are made from it. */

function inEuros(line: HourLine) {
  const subtotal = toEuros(line.subtotal);
  if (line.kind !== 'settlement') return { ...line, subtotal };
  const { due, billed } = line.settlement;
  return { ...line, subtotal, settlement: { due: toEuros(due), billed: toEuros(billed) } };
}

export const presentAdjustment = (line: AdjustmentLine) => ({ ...line, amount: toEuros(line.amount) });

export function presentDetails(child: ChildPart) {
  const { childId, childName, share } = child;
  return partsOfLines(child).lines.map((line) => ({
    childId,
    childName,
    share,
    daysPresent: line.days.length,
    period: [only(line.days), only(line.days.slice(-1))] satisfies [Day, Day],
    ratePerDay: toEuros(line.rate),
    subtotal: toEuros(line.subtotal),
    part: toEuros(line.part),
  }));
}

export function presentHourly(child: ChildPart) {
  const { childId, childName, share } = child;
  return partsOfLines(child).hourly.map((contract) => ({
    childId,
    childName,
    contractId: contract.contractId,
    daysPresent: billedDatesOf([contract]).length,
    price: {
      hourlyRate: toEuros(contract.rate),
      lines: contract.lines.map(inEuros),
      subtotal: toEuros(contract.subtotal),
      share,
      part: toEuros(contract.part),
    },
  }));
}
