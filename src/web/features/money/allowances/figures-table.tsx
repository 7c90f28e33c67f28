import type { ReactNode } from 'react';
import type { Figures } from '#contract/features/money/allowances/endpoints.ts';
import { useFormat } from '#web/lib/language.ts';
import { useText } from './messages/index.ts';

const allColumns = ['billedHours', 'attendedHours', 'billedDays', 'amount', 'occupancy'] as const;
type Column = (typeof allColumns)[number];

export function useFigure(): (figures: Figures, column: Column) => string {
  const text = useText();
  const format = useFormat();
  return (figures, column) => {
    if (column === 'amount') return format.money(figures.amount);
    if (column === 'billedDays') return format.number(figures.billedDays);
    if (column !== 'occupancy') return text.inHours(format.number(figures[column]));
    return figures.occupancy === null ? '–' : text.inPercent(format.number(figures.occupancy));
  };
}

interface FiguresTableProps {
  caption: string;
  /** The heading of the first column. */
  by: string;
  rows: { key: string; name: ReactNode; figures: Figures }[];
  total: Figures;
}

/** On a phone, each row is a small card whose cells carry their own headings. */
export function FiguresTable({ caption, by, rows, total }: FiguresTableProps) {
  const text = useText().report;
  const write = useFigure();
  const columns = allColumns.filter((column) => column !== 'billedDays' || total.billedDays > 0);

  function row(key: string, name: ReactNode, figures: Figures) {
    return (
      <tr
        key={key}
        className="border-t max-sm:grid max-sm:grid-cols-3 max-sm:gap-x-2 max-sm:gap-y-1 max-sm:py-2.5"
      >
        <th scope="row" className="col-span-3 text-left font-semibold sm:py-2">
          {name}
        </th>
        {columns.map((column) => (
          <td key={column} className="sm:pl-3 sm:text-right sm:whitespace-nowrap">
            <span aria-hidden className="block text-xs font-normal text-quiet sm:hidden">
              {text.columns[column]}
            </span>
            {write(figures, column)}
          </td>
        ))}
      </tr>
    );
  }

  return (
    <table className="w-full text-[15px] tabular-nums">
      <caption className="sr-only">{caption}</caption>
      <thead className="text-sm text-quiet max-sm:sr-only">
        <tr>
          <th scope="col" className="pb-2 text-left font-medium">
            {by}
          </th>
          {columns.map((column) => (
            <th key={column} scope="col" className="pb-2 pl-3 text-right font-medium">
              {text.columns[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.map(({ key, name, figures }) => row(key, name, figures))}</tbody>
      <tfoot className="font-bold">{row('total', text.total, total)}</tfoot>
    </table>
  );
}
