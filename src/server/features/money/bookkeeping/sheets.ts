import { accountMonth } from '#contract/features/money/billing/account-wording.ts';
import { monthOf, toMonth } from '#contract/days.ts';
import { capitalise, formatIn } from '#contract/format.ts';
import type { Language } from '#contract/language.ts';
import { toEuros } from '#contract/money.ts';
import type { Sheet, SheetColumn } from '#server/platform/xlsx.ts';
import { accountOf, accounts, totalOf, type Entry } from './journal.ts';
import { words } from './messages.ts';

const moneyColumns = (language: Language) =>
  accounts.map((account): SheetColumn => ({
    title: words[language].columns[account],
    width: 15,
    kind: 'money',
  }));

/** It has no total row, which would spoil a sort, a filter or an import into accounting software. */
export function journalSheet(entries: Entry[], language: Language): Sheet {
  const { sheets, columns, kinds, methods } = words[language];
  return {
    name: sheets.journal,
    columns: [
      { title: columns.date, width: 12, kind: 'day' },
      { title: columns.kind, width: 16 },
      { title: columns.number, width: 14 },
      { title: columns.period, width: 17 },
      { title: columns.name, width: 32 },
      { title: columns.method, width: 19 },
      { title: columns.dueOn, width: 12, kind: 'day' },
      ...moneyColumns(language),
      { title: columns.reference, width: 20 },
    ],
    rows: entries.map(({ date, kind, number, month, name, method, dueOn, reference, amount }) => [
      date,
      kinds[kind],
      number,
      month && capitalise(accountMonth(month, language)),
      name,
      method && methods[method],
      dueOn,
      ...accounts.map((account) => (accountOf[kind] === account ? toEuros(amount) : null)),
      reference,
    ]),
  };
}

export function monthsSheet(entries: Entry[], year: number, language: Language): Sheet {
  const { sheets, columns, total } = words[language];
  const totalsOf = (some: Entry[]) => accounts.map((account) => totalOf(some, account));
  return {
    name: sheets.months,
    columns: [{ title: columns.month, width: 18 }, ...moneyColumns(language)],
    rows: Array.from({ length: 12 }, (_, index) => toMonth(year, index + 1)).map((month) => [
      capitalise(formatIn(language).month(month)),
      ...totalsOf(entries.filter(({ date }) => monthOf(date) === month)),
    ]),
    totals: [total, ...totalsOf(entries)],
  };
}
