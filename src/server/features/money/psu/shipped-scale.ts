import type { Day } from '#contract/days.ts';
import type { ScaleRow } from '#contract/features/money/psu/rules.ts';
import { cents } from '#contract/money.ts';

const efforts = { collective: [619, 516, 413, 310, 310, 206], family: [516, 413, 310, 310, 206, 206] };

/** The national scale, oldest first. Some floors could not be checked against an official text. */
export const shippedScale: (ScaleRow & { isFloorConfirmed: boolean })[] = [
  { from: '2024-01-01', floor: 765_77, ceiling: 6000_00, isFloorConfirmed: false },
  { from: '2024-09-01', floor: 765_77, ceiling: 7000_00, isFloorConfirmed: false },
  { from: '2025-01-01', floor: 801_00, ceiling: 7000_00, isFloorConfirmed: false },
  { from: '2025-09-01', floor: 801_00, ceiling: 8500_00, isFloorConfirmed: false },
  { from: '2026-01-01', floor: 814_62, ceiling: 8500_00, isFloorConfirmed: true },
].map(({ from, floor, ceiling, isFloorConfirmed }) => ({
  ...efforts,
  from: from as Day,
  floor: cents(floor),
  ceiling: cents(ceiling),
  isFloorConfirmed,
}));
