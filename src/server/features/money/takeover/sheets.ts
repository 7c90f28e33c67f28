import { sql } from 'drizzle-orm';
import { carriedPayments, carriedTotals, openingBalances } from './tables.ts';
import { type Sheets, is, partOf, sheetOf } from '#server/platform/sheets.ts';

const balances: [string, string] = ['Soldes repris', 'Opening balances'];
const totals: [string, string] = ["Cumuls de l'ancien outil", 'Totals of the former tool'];
const paid: [string, string] = ["Paiements dans l'ancien outil", 'Payments in the former tool'];

export const takeoverSheets: Sheets = {
  center: [
    sheetOf(openingBalances, ...balances),
    sheetOf(carriedTotals, ...totals),
    sheetOf(carriedPayments, ...paid),
  ],
  own: ({ actor: { parentId } }) => [
    partOf(openingBalances, balances, is(openingBalances.parentId, parentId), ['amount', 'date']),
    // The amount would tell of the other household's price.
    partOf(
      carriedTotals,
      totals,
      sql`${carriedTotals.childId} in (select child_id from ${carriedPayments} where parent_id = ${parentId}::uuid and amount > 0)`,
      ['childId', 'untilMonth', 'billedMinutes', 'attendedMinutes'],
    ),
    partOf(
      carriedPayments,
      paid,
      sql`${is(carriedPayments.parentId, parentId)} and ${carriedPayments.amount} > 0`,
      ['childId', 'year', 'amount', 'cesuAmount'],
    ),
  ],
  headings: {
    attendedMinutes: ['Minutes de présence', 'Minutes attended'],
    billedMinutes: ['Minutes facturées', 'Minutes billed'],
    cesuAmount: ['Dont CESU (€)', 'Of which CESU (€)'],
    isPartial: ['Incomplet', 'Incomplete'],
    isPsu: ['Tarif PSU', 'PSU tariff'],
    paidUntil: ["Paiements saisis jusqu'à", 'Payments entered until'],
    untilMonth: ["De janvier jusqu'à", 'From January until'],
  },
};
