import type { $brand } from 'zod';

/** A whole number of cents: the only form in which money is stored or computed. */
export type Cents = number & $brand<'Cents'>;
/** Money as JSON carries it. Never add or multiply it: convert it to cents first. */
export type Euros = number & $brand<'Euros'>;

export function cents(count: number): Cents {
  if (!Number.isSafeInteger(count)) throw new RangeError(`${count} is not a whole number of cents`);
  return (count + 0) as Cents; // Adding zero turns -0, which prints as "-0,00 €", into 0.
}

export function hasWholeCents(euros: number): boolean {
  return Math.round(euros * 100) / 100 === euros;
}

export function toCents(euros: number): Cents {
  return cents(Math.round(euros * 100));
}

export function toEuros(amount: Cents): Euros {
  return (amount / 100) as Euros;
}

export function sum(amounts: readonly Cents[]): Cents {
  return cents(amounts.reduce<number>((total, amount) => total + amount, 0));
}

export function sumEuros(amounts: readonly Euros[]): Euros {
  return toEuros(sum(amounts.map(toCents)));
}

export function opposite(amount: Euros): Euros {
  return toEuros(toCents(-amount));
}

export function times(amount: Cents, quantity: number): Cents {
  return cents(amount * quantity);
}

export function minus(amount: Cents, taken: Cents): Cents {
  return cents(amount - taken);
}

/**
 * Divides `amount` in proportion to the holders' whole-number weights, by largest remainder, with
 * ties going to the earlier holder. The parts add up to `amount` unless every weight is zero.
 */
export function allocate<Holder>(
  amount: Cents,
  holders: readonly Holder[],
  weightOf: (holder: Holder) => number,
): (Holder & { part: Cents })[] {
  const whole = BigInt(holders.reduce((total, holder) => total + weightOf(holder), 0));
  if (whole === 0n) return holders.map((holder) => ({ ...holder, part: cents(0) }));

  const floors = holders.map((holder) => {
    const exact = BigInt(Math.abs(amount)) * BigInt(weightOf(holder));
    return { holder, floor: Number(exact / whole), remainder: Number(exact % whole) };
  });
  const leftOver = Math.abs(amount) - floors.reduce((total, { floor }) => total + floor, 0);
  const roundedUp = new Set(floors.toSorted((a, b) => b.remainder - a.remainder).slice(0, leftOver));
  return floors.map((entry) =>
    Object.assign({}, entry.holder, {
      part: cents(Math.sign(amount) * (entry.floor + (roundedUp.has(entry) ? 1 : 0))),
    }),
  );
}
