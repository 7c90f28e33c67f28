import { csvType } from '#contract/csv.ts';
import type { Day } from '#contract/days.ts';
import * as api from '#contract/features/money/bookkeeping/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { managers } from '#server/access/policy.ts';
import { writeCsv } from '#server/platform/csv.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { invalid } from '#server/platform/refusal.ts';
import { sheetOf } from '#server/platform/sheets.ts';
import { writeXlsx, type Sheet } from '#server/platform/xlsx.ts';
import { loadCodes, setCodes } from './codes.ts';
import { loadAgedBalances, loadPostings } from './double-entry.ts';
import { agedSheet, postingsSheet } from './journal-sheets.ts';
import { loadJournal, totalOf } from './journal.ts';
import { words } from './messages.ts';
import { journalSheet, monthsSheet } from './sheets.ts';
import { accountCodes } from './tables.ts';

async function journalsFor(caller: Caller, { from, to }: { from: Day; to: Day }) {
  if (to < from)
    throw invalid({ to: { fr: 'La fin précède le début.', en: 'The end is before the start.' } });
  return {
    name: `${caller.language === 'fr' ? 'journaux' : 'journals'}-${from}-${to}`,
    sheet: postingsSheet(await loadPostings(caller, from, to), await loadCodes(caller), caller.language),
  };
}

function csvOf(name: string, { columns, rows }: Sheet) {
  const titles = columns.map(({ title }) => title);
  return { name: `${name}.csv`, type: csvType, content: writeCsv(titles, rows) };
}

export const bookkeepingFeature: Feature = {
  name: 'bookkeeping',
  sheets: {
    center: [sheetOf(accountCodes, 'Comptes comptables', 'Account codes')],
    headings: { account: ['Compte', 'Account'], code: ['Code', 'Code'] },
  },
  routes: [
    route(api.getCodes, { allow: managers.money, handle: loadCodes }),
    route(api.setCodes, { allow: managers.money, audit: 'bank.set_codes', handle: setCodes }),
    route(api.listAgedBalances, {
      allow: managers.money,
      handle: (caller, { date }) => loadAgedBalances(caller, date ?? caller.today),
    }),
    route(api.exportJournalsCsv, {
      allow: managers.money,
      async handle(caller, period) {
        const { name, sheet } = await journalsFor(caller, period);
        return async () => csvOf(name, sheet);
      },
    }),
    route(api.exportJournalsXlsx, {
      allow: managers.money,
      async handle(caller, period) {
        const { name, sheet } = await journalsFor(caller, period);
        const aged = agedSheet(await loadAgedBalances(caller, period.to), caller.language);
        return async () => ({ name: `${name}.xlsx`, content: await writeXlsx([sheet, aged]) });
      },
    }),
    route(api.getYearTotals, {
      allow: managers.money,
      async handle({ tx }, { year }) {
        const entries = await loadJournal(tx, year);
        return {
          entries: entries.length,
          invoiced: totalOf(entries, 'invoiced'),
          collected: totalOf(entries, 'collected'),
          cotisations: totalOf(entries, 'cotisations'),
        };
      },
    }),

    route(api.exportCsv, {
      allow: managers.money,
      async handle({ tx, language }, { year }) {
        const sheet = journalSheet(await loadJournal(tx, year), language);
        return async () => csvOf(`${words[language].fileName}-${year}`, sheet);
      },
    }),

    route(api.exportXlsx, {
      allow: managers.money,
      async handle({ tx, language }, { year }) {
        const entries = await loadJournal(tx, year);
        return async () => ({
          name: `${words[language].fileName}-${year}.xlsx`,
          content: await writeXlsx([journalSheet(entries, language), monthsSheet(entries, year, language)]),
        });
      },
    }),
  ],
};
