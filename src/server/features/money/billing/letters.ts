import { formatIn } from '#contract/format.ts';
import { toEuros, type Cents } from '#contract/money.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import type { Scope } from '#server/platform/scope.ts';

/* What the centre's printed papers share. They are in French, whatever their reader's language. */

export const french = formatIn('fr');

export const money = (amount: Cents) => french.money(toEuros(amount));

/** The sender and the date of a letter. */
export async function loadHeading({ tx, today, now }: Scope) {
  return { from: await loadSettings(tx), today, now };
}
