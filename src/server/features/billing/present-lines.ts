import { toEuros } from '#contract/money.ts';
import { billedDatesOf, type HourLine } from '#server/features/tariffs/hourly.ts';
import type { ChildPart } from './document.ts';
import { partsOfLines } from './rules.ts';

/* A child's part of a statement, as the API writes it. */

export function presentDetails(child: ChildPart) {
  const { childId, childName, share } = child;
  return partsOfLines(child).lines.map((line) => ({
    childId,
    childName,
    share,
    daysPresent: line.days.length,
    ratePerDay: toEuros(line.rate),
    subtotal: toEuros(line.subtotal),
    part: toEuros(line.part),
  }));
}

function presentHourLine({ subtotal, settlement, ...line }: HourLine) {
  return {
    ...line,
    subtotal: toEuros(subtotal),
    settlement: settlement && { due: toEuros(settlement.due), billed: toEuros(settlement.billed) },
  };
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
      lines: contract.lines.map(presentHourLine),
      subtotal: toEuros(contract.subtotal),
      share,
      part: toEuros(contract.part),
    },
  }));
}
