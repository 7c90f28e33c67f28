import { daysBetween, firstDayOf, type Day, type Month } from '#contract/days.ts';
import type { BankLine } from '#contract/features/money/bank/endpoints.ts';
import type { MatchReason } from '#contract/features/money/bank/rules.ts';
import { cents, sum, type Cents } from '#contract/money.ts';
import { hasOtherPurpose, invoicesIn, meansOf, wordsIn } from './labels.ts';

export interface Family {
  id: string;
  firstName: string;
  lastName: string;
  childNames: string[];
  /** What is left to pay, oldest first. */
  open: { month: Month; amount: Cents }[];
}

/** Money that the accounts already hold, and that a line of the statement may be. */
export interface Recorded {
  id: string;
  kind: 'debit_run' | 'slip' | 'already_typed';
  parentId?: string;
  amount: Cents;
  date: Day;
  means: string;
  reference?: string | null;
  /** A line of another file has been confirmed as this. */
  isClaimed: boolean;
}

export interface Books {
  families: Family[];
  prefix?: string;
  /** By "year sequence", cancelled ones included. */
  invoices: Map<string, { parentId: string; month: Month }>;
  recorded: Recorded[];
  /** The payers to whom a label's sender has been matched before. */
  sentBy: (label: string) => string[];
}

interface Credit {
  date: Day;
  amount: Cents;
  label: string;
}

type Match = Pick<BankLine, 'parentId' | 'proposal'>;

/** In days: how far a line of the statement may lie from the record that it is. */
export const longestGap = 45;
const usualGap = 10;
/** From a record that a line of another file has been confirmed as. */
const sameMovementGap = 3;

/** Each clue narrows down what the stronger ones have left, unless it would leave nothing. */
function narrowDown<Item>(clues: Item[][]): Item[] {
  let left: Item[] = [];
  for (const fitting of clues) {
    const both = left.length === 0 ? fitting : left.filter((it) => fitting.includes(it));
    if (both.length > 0) left = both;
  }
  return left;
}

/** The months that an amount settles exactly: those cited, any one, or the oldest few. */
function monthsFor({ open }: Family, amount: Cents, cited: Month[] = []): Month[] | undefined {
  const choices = [
    open.filter(({ month }) => cited.includes(month)),
    ...open.map((_, index) => open.slice(0, index + 1)),
    ...open.map((it) => [it]),
  ];
  return choices.find((some) => sum(some.map((it) => it.amount)) === amount)?.map(({ month }) => month);
}

/** Gives a function that matches one line after another. Each counts as paid for those that follow. */
export function createMatcher(books: Books) {
  const families = books.families.map((family) => ({
    ...family,
    open: [...family.open],
    last: wordsIn(family.lastName || family.firstName),
    first: wordsIn(family.firstName),
    children: family.childNames.map(wordsIn),
  }));
  type Known = (typeof families)[number];
  const taken = new Set<string>();

  function identify({
    label,
    amount,
  }: Credit): { family: Known; reasons: MatchReason[]; cited: Month[]; isClear: boolean } | undefined {
    const words = wordsIn(label);
    const spaced = ` ${words.join(' ')} `;
    const has = (name: string[]) =>
      name.join('').length > 1 &&
      (name.every((word) => words.includes(word)) || spaced.includes(` ${name.join('')} `));
    const cited = invoicesIn(label, books.prefix).flatMap((number) => books.invoices.get(number) ?? []);
    const senders = books.sentBy(label);
    const byInvoice = families.filter(({ id }) => cited.some(({ parentId }) => parentId === id));
    const byName = families.filter(({ first, last }) => has(last) && has(first));
    const bySender = families.filter(({ id }) => senders.includes(id));
    const clues: [MatchReason, Known[]][] = [
      ['invoice_number', byInvoice],
      ['name', byName],
      ['known_sender', bySender],
      [
        'child_name',
        families.filter(({ children }) => children.some((name) => name.length > 1 && has(name))),
      ],
      ['last_name', families.filter(({ last }) => has(last))],
      ['amount', families.filter((family) => monthsFor(family, amount))],
    ];
    const left = narrowDown(clues.map(([, fitting]) => fitting));
    const [family] = left;
    if (!family || left.length > 1) return undefined;
    const reasons = clues.filter(([, fitting]) => fitting.includes(family)).map(([reason]) => reason);
    const strong = [byInvoice, byName, bySender];
    const isContradicted =
      strong.some((fitting) => fitting.length > 0 && !fitting.includes(family)) || byInvoice.length > 1;
    return {
      family,
      cited: cited.filter(({ parentId }) => parentId === family.id).map(({ month }) => month),
      reasons: [
        ...reasons.filter((it) => it !== 'last_name' || !reasons.includes('name')),
        ...(isContradicted ? (['other_name'] as const) : []),
      ],
      isClear: !isContradicted && strong.some((fitting) => fitting.length === 1),
    };
  }

  function findRecorded({ date, amount, label }: Credit, payer?: Known) {
    const means = meansOf(label);
    const owesIt = payer !== undefined && monthsFor(payer, amount) !== undefined;
    return books.recorded
      .flatMap((it) => {
        const gap = daysBetween(it.date, date);
        // The CESU's issuer keeps a commission.
        const isLessFees =
          it.kind === 'slip' && /cesu/i.test(label) && amount < it.amount && amount > it.amount * 0.9;
        if (taken.has(it.id) || (it.amount !== amount && !isLessFees) || Math.abs(gap) > longestGap)
          return [];
        const isAlike = !means || it.means === 'unspecified' || it.means === means;
        const isCited = (it.reference?.length ?? 0) > 4 && label.includes(it.reference ?? '');
        const isTheirs = it.parentId !== undefined && it.parentId === payer?.id;
        if (it.parentId && payer && !isTheirs && !isCited) return [];
        // A transfer of the very amount of a debit is a second payment.
        if (it.kind !== 'already_typed' && !isAlike) return [];
        if (it.kind === 'debit_run' && gap < 0 && !isCited) return [];
        if (it.isClaimed)
          return Math.abs(gap) <= sameMovementGap && (isTheirs || !it.parentId)
            ? { it, gap, isSure: false }
            : [];
        // A payment may be typed long after the bank had it, and a cheque long before.
        const mayBeFar = isTheirs && (!owesIt || (isAlike && (gap < 0 || it.means === 'cheque')));
        if (Math.abs(gap) > usualGap && it.kind !== 'slip' && !isCited && !mayBeFar) return [];
        const isOwn = {
          debit_run: means === 'direct_debit' && (isTheirs || !it.parentId),
          slip: means !== undefined || !payer,
          already_typed: isTheirs && !owesIt,
        }[it.kind];
        return { it, gap, isSure: !isLessFees && (isCited || (isAlike && isOwn)) };
      })
      .toSorted(
        (a, b) =>
          Number(b.isSure) - Number(a.isSure) ||
          Number(a.it.isClaimed) - Number(b.it.isClaimed) ||
          Math.abs(a.gap) - Math.abs(b.gap),
      )[0];
  }

  function lower(family: Known, amount: number, months: Month[]): void {
    let left = amount;
    const order = family.open.toSorted(
      (a, b) => Number(months.includes(b.month)) - Number(months.includes(a.month)),
    );
    const lowered = order.map((it) => {
      const part = Math.min(left, it.amount);
      left -= part;
      return { ...it, amount: cents(it.amount - part) };
    });
    family.open = lowered.filter((it) => it.amount > 0).toSorted((a, b) => a.month.localeCompare(b.month));
  }

  return (credit: Credit): Match => {
    const found = identify(credit);
    const isNamed = found !== undefined && found.reasons.some((reason) => reason !== 'amount');
    const known = findRecorded(credit, isNamed ? found.family : undefined);
    if (known) {
      const { id, kind, parentId = null, isClaimed } = known.it;
      taken.add(id);
      return {
        parentId,
        proposal: {
          outcome: 'recorded',
          recordId: id,
          isSure: known.isSure,
          months: [],
          reasons: [isClaimed ? 'maybe_imported' : kind],
        },
      };
    }
    if (!found) return { parentId: null, proposal: null };

    const { family, reasons, cited, isClear } = found;
    const exact = monthsFor(family, credit.amount, cited);
    const months = exact ?? cited;
    const isTooMuch = credit.amount > sum(family.open.map(({ amount }) => amount));
    const checks: [MatchReason, boolean][] = [
      [isTooMuch ? 'more_than_owed' : 'other_amount', !exact],
      ['other_invoice', cited.some((month) => !months.includes(month))],
      ['too_early', months.some((month) => credit.date < firstDayOf(month))],
      ['other_purpose', hasOtherPurpose(credit.label)],
    ];
    const doubts = checks.filter(([, holds]) => holds).map(([doubt]) => doubt);
    const isSure = isClear && doubts.length === 0;
    if (isSure) lower(family, credit.amount, months);
    return {
      parentId: family.id,
      proposal: { outcome: 'payment', isSure, months, reasons: [...reasons, ...doubts] },
    };
  };
}
