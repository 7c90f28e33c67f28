import { csvType } from '#contract/csv.ts';
import * as api from '#contract/features/money/bookkeeping/endpoints.ts';
import { managers } from '#server/access/policy.ts';
import { writeCsv } from '#server/platform/csv.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { writeXlsx } from '#server/platform/xlsx.ts';
import { loadJournal, totalOf } from './journal.ts';
import { words } from './messages.ts';
import { journalSheet, monthsSheet } from './sheets.ts';

export const bookkeepingFeature: Feature = {
  name: 'bookkeeping',
  routes: [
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
        const { columns, rows } = journalSheet(await loadJournal(tx, year), language);
        return async () => ({
          name: `${words[language].fileName}-${year}.csv`,
          type: csvType,
          content: writeCsv(
            columns.map(({ title }) => title),
            rows,
          ),
        });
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
