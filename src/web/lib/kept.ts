import { shownCenter } from './center.ts';
import type { Board } from '#contract/features/care/attendance/board-endpoints.ts';
import type { Roll } from '#contract/features/care/staffing/endpoints.ts';
import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { recallPrivate, rememberPrivate } from './storage.ts';

/** The answers that a staff member's device keeps, to open without a network. */
interface Kept {
  me: Me;
  /** `askedAt` is by the device's clock, which is `skew` milliseconds behind the server's. */
  board: Board & { ownerId: string; askedAt: number; skew: number };
  roll: Roll & { ownerId: string };
}

export type KeptBoard = Kept['board'];

/** Raised when a kept answer changes shape, so that an earlier one is not read. */
const version = 3;

const keyOf = (name: string) => `kept.${name} ${shownCenter()}`;

export function keep<Name extends keyof Kept>(name: Name, value: Kept[Name]): void {
  rememberPrivate(keyOf(name), JSON.stringify({ version, value }));
}

export function kept<Name extends keyof Kept>(name: Name): Kept[Name] | undefined {
  const text = recallPrivate(keyOf(name));
  const stored = text ? (JSON.parse(text) as { version?: number; value: Kept[Name] }) : undefined;
  return stored?.version === version ? stored.value : undefined;
}

export function forgetKept(): void {
  for (const name of ['me', 'board', 'roll']) rememberPrivate(keyOf(name), '');
}

/** The user's account in each centre that they have opened on this device. */
export const openedCenters = () => JSON.parse(recallPrivate('centers') ?? '{}') as Record<string, string>;

export function noteOpened({ centerId, id }: Me): void {
  rememberPrivate('centers', JSON.stringify({ ...openedCenters(), [centerId]: id }));
}
