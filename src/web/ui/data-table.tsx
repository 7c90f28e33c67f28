import { ArrowDown, ArrowUp, FileSpreadsheet, Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { csvOptions, csvType, type Cell } from '#contract/csv.ts';
import { compareNames } from '#contract/names.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { saveFile } from '#web/lib/api.ts';
import { Button } from './button.tsx';
import { classes } from './classes.ts';
import { DownloadButton } from './download-button.tsx';
import { useUiText } from './messages/index.ts';

export interface Column<Row> {
  /** Names it in the address: `sort=key`, or `sort=-key`. */
  key: string;
  label: string;
  /** What is exported and, unless the next two say otherwise, sorted on and shown. */
  value: (row: Row) => Cell;
  rank?: (row: Row) => Cell;
  cell?: (row: Row) => ReactNode;
  isNumber?: boolean;
}

interface DataTableProps<Row> {
  /** Also names the exported file. */
  label: string;
  rows: Row[];
  /** The first column names its row. */
  columns: (Column<Row> | false)[];
  /** Buttons that act on the selected rows. */
  actions?: (selected: Row[]) => ReactNode;
  /** A row's own buttons. */
  rowActions?: (row: Row) => ReactNode;
}

/** Blank cells come last, either way. */
function sorted<Row>(rows: Row[], column: Column<Row> | undefined, direction: number): Row[] {
  if (!column) return rows;
  const rankOf = column.rank ?? column.value;
  return rows.toSorted((one, other) => {
    const a = rankOf(one) ?? '';
    const b = rankOf(other) ?? '';
    if (a === '' || b === '') return Number(a === '') - Number(b === '');
    return (
      direction *
      (typeof a === 'number' && typeof b === 'number' ? a - b : compareNames(String(a), String(b)))
    );
  });
}

function Tick({ label, checked, onChange }: { label: string; checked: boolean; onChange: () => void }) {
  return (
    <label className="grid h-9 w-11 cursor-pointer place-items-center">
      <input
        type="checkbox"
        aria-label={label}
        className="size-4 accent-brand"
        checked={checked}
        onChange={onChange}
      />
    </label>
  );
}

/** Rows that sort, and that can be selected, exported and printed. A selected row that a filter hides is not acted on. */
export function DataTable<Row extends { id: string }>({
  label,
  rows,
  actions,
  rowActions,
  ...props
}: DataTableProps<Row>) {
  const text = useUiText().table;
  const columns = props.columns.filter((column) => column !== false);
  const [sort, setSort] = useAddressValue('sort', { replace: true });
  const [ticked, setTicked] = useState<string[]>([]);
  const sortKey = sort.replace(/^-/, '');
  const direction = sort.startsWith('-') ? -1 : 1;
  const shown = sorted(
    rows,
    columns.find(({ key }) => key === sortKey),
    direction,
  );
  const selected = shown.filter(({ id }) => ticked.includes(id));
  const isAll = selected.length > 0 && selected.length === shown.length;
  const toggle = (id: string) =>
    setTicked(ticked.includes(id) ? ticked.filter((it) => it !== id) : [...ticked, id]);
  const Arrow = direction > 0 ? ArrowUp : ArrowDown;

  async function download(): Promise<void> {
    const { stringify } = await import('csv-stringify/browser/esm/sync');
    const lines = (selected.length > 0 ? selected : shown).map((row) =>
      columns.map(({ value }) => value(row)),
    );
    saveFile(
      new Blob([stringify([columns.map((column) => column.label), ...lines], csvOptions)], { type: csvType }),
      `${label}.csv`,
    );
  }

  return (
    <div data-prints-wide className="card min-w-0 print:rounded-none print:border-0">
      <div className="flex flex-wrap items-center gap-x-1 border-b pr-1 pl-4 print:hidden">
        <output className="mr-auto pr-3 text-sm text-quiet">
          {selected.length > 0 ? text.chosen(selected.length) : text.count(shown.length)}
        </output>
        {selected.length > 0 && actions?.(selected)}
        <DownloadButton variant="quiet" icon={FileSpreadsheet} download={download}>
          {text.export}
        </DownloadButton>
        <Button variant="quiet" icon={Printer} className="max-sm:hidden" onClick={() => print()}>
          {text.print}
        </Button>
      </div>
      <div className="relative overflow-x-auto print:overflow-visible">
        <table aria-label={label} className="stacks-on-phones w-full text-sm print:text-[11px]">
          <thead>
            <tr>
              <td className="w-11 print:hidden">
                <Tick
                  label={text.all}
                  checked={isAll}
                  onChange={() => setTicked(isAll ? [] : shown.map(({ id }) => id))}
                />
              </td>
              {columns.map(({ key, isNumber, ...column }) => (
                <th
                  key={key}
                  scope="col"
                  aria-sort={key === sortKey ? (direction > 0 ? 'ascending' : 'descending') : undefined}
                  className="px-2 last:pr-4"
                >
                  <button
                    type="button"
                    className={classes(
                      'flex min-h-9 w-full items-center gap-1 text-[13px] text-left leading-tight font-semibold text-quiet -outline-offset-2 hover:text-ink',
                      isNumber && 'justify-end text-right!',
                    )}
                    onClick={() => setSort(sort === key ? `-${key}` : key)}
                  >
                    {column.label}
                    {key === sortKey && <Arrow aria-hidden className="size-3.5 shrink-0" />}
                  </button>
                </th>
              ))}
              {rowActions && (
                <th scope="col" className="print:hidden">
                  <span className="sr-only">{text.actions}</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr
                key={row.id}
                className={classes(
                  'break-inside-avoid border-t',
                  ticked.includes(row.id)
                    ? 'not-print:bg-sky/50'
                    : classes('hover:bg-sunken/60', selected.length > 0 && 'print:hidden'),
                )}
              >
                <td className="print:hidden">
                  <Tick
                    label={text.one(String(columns[0]?.value(row)))}
                    checked={ticked.includes(row.id)}
                    onChange={() => toggle(row.id)}
                  />
                </td>
                {columns.map(({ key, label: heading, value, cell = value, isNumber }, rank) =>
                  rank === 0 ? (
                    <th key={key} scope="row" className="px-2 text-left font-semibold whitespace-nowrap">
                      {cell(row)}
                    </th>
                  ) : (
                    <td
                      key={key}
                      data-label={heading}
                      className={classes(
                        'px-2 py-0.5 tabular-nums last:pr-4',
                        isNumber && 'text-right whitespace-nowrap',
                      )}
                    >
                      {cell(row)}
                    </td>
                  ),
                )}
                {rowActions && (
                  <td className="pr-2 print:hidden">
                    <div className="flex items-center justify-end whitespace-nowrap *:min-h-9 *:py-0">
                      {rowActions(row)}
                    </div>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
