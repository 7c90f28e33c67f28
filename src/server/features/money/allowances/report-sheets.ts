import { periodName } from '#contract/features/money/allowances/rules.ts';
import type { Month } from '#contract/days.ts';
import type { Figures, YearReport } from '#contract/features/money/allowances/endpoints.ts';
import type { Language } from '#contract/language.ts';
import type { Sheet, SheetColumn } from '#server/platform/xlsx.ts';
import { words } from './messages.ts';

const figures = ['billedHours', 'attendedHours', 'billedDays', 'amount', 'occupancy'] as const;
const cellsOf = (row: Figures) => figures.map((figure) => row[figure]);

/** By month, by child, and by both. The last has no total row, which would spoil a filter or a pivot table. */
export function reportSheets(report: YearReport, language: Language): Sheet[] {
  const { sheets, columns, total, statuses } = words[language];
  const nameOf = (month: Month) => periodName(month, report.carriedUntil, language);
  const column = (name: keyof typeof columns, width = 19): SheetColumn => ({
    title: columns[name],
    width,
    kind: name === 'amount' ? 'money' : undefined,
  });
  const figureColumns = figures.map((figure) => column(figure));

  return [
    {
      name: sheets.months,
      columns: [
        column('month'),
        ...figureColumns,
        column('openDays'),
        column('openingHours'),
        column('places', 9),
        column('status'),
      ],
      rows: report.months.map((row) => [
        nameOf(row.month),
        ...cellsOf(row),
        row.openDays,
        row.openingHours,
        row.places,
        report.draftMonths.includes(row.month) ? statuses.draft : statuses.issued,
      ]),
      totals: [total, ...cellsOf(report.total)],
    },
    {
      name: sheets.children,
      columns: [column('child', 32), ...figureColumns],
      rows: report.children.map((row) => [row.child.name, ...cellsOf(row.total)]),
      totals: [total, ...cellsOf({ ...report.total, occupancy: null })],
    },
    {
      name: sheets.detail,
      columns: [column('child', 32), column('month'), ...figureColumns],
      rows: report.children.flatMap(({ child, months }) =>
        months.map((row) => [child.name, nameOf(row.month), ...cellsOf(row)]),
      ),
    },
  ];
}
