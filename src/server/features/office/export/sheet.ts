import { Readable } from 'node:stream';
import { and, sql, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { timeAt } from '#contract/clock-time.ts';
import { type Cell } from '#contract/csv.ts';
import { addMonths, dayAt, firstDayOf, type Month } from '#contract/days.ts';
import type { Leave, SettlingIn } from '#contract/features/money/contracts/rules.ts';
import { formatIn } from '#contract/format.ts';
import { spansText, type Slot, type Span, dayOfWeekday } from '#contract/hours.ts';
import type { Language } from '#contract/language.ts';
import { cents, toEuros } from '#contract/money.ts';
import { writeCsv } from '#server/platform/csv.ts';
import type { Tx } from '#server/platform/db/driver.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { TableSheet, Wording } from '#server/platform/sheets.ts';
import type { WordedSheet } from './catalogue.ts';
import { commonChoices } from './common-words.ts';

export interface Reading extends Pick<Scope, 'center'> {
  language: Language;
  /** The names of people, accounts and sections, by id. */
  names: Map<string, string>;
  /** Writes a person's id beside their name, so that namesakes can be told apart. */
  withIds: boolean;
  /** Runs one short transaction: none stays open while a download crawls. */
  read: <T>(work: (tx: Tx) => Promise<T>) => Promise<T>;
}

export const worded = ([fr, en]: [string, string], language: Language) => ({ fr, en })[language];

const namedColumns = new Set([
  'childId',
  'parentId',
  'householdParentId',
  'nannyId',
  'accountId',
  'authorId',
  'sectionId',
  'authorisationId',
]);

export const isMoney = (column: PgColumn) => column.columnType === 'PgBigInt53';

function weeksIn(weeks: Slot[][], { language }: Reading): string {
  const dayName = (weekday: number) => formatIn(language).shortWeekday(dayOfWeekday(weekday));
  return weeks
    .map((slots) => slots.map(({ weekday, start, end }) => `${dayName(weekday)} ${start}-${end}`).join(', '))
    .join(' / ');
}

const hoursText = (hours: Slot[] | Span[], reading: Reading) =>
  hours.some((it) => 'weekday' in it) ? weeksIn([hours as Slot[]], reading) : spansText(hours);

function settlingInText({ lastDay, billing }: SettlingIn, { language }: Reading): string {
  return `${lastDay} (${worded(commonChoices[billing] ?? [billing, billing], language)})`;
}

/** An item of a list: an id becomes its name, and an object its texts. */
function itemText(item: string | object, { names }: Reading): string {
  if (typeof item !== 'object') return names.get(item) ?? item;
  return Object.values(item)
    .filter((part) => typeof part === 'string')
    .join(' · ');
}

function cellOf(value: unknown, key: string, column: PgColumn, choices: Wording, reading: Reading): Cell {
  const { timeZone } = reading.center;
  if (value === null) return null;
  if (value instanceof Date) return `${dayAt(value, timeZone)} ${timeAt(value, timeZone)}`;
  if (key === 'weeks') return weeksIn(value as Slot[][], reading);
  if (key === 'hours') return hoursText(value as Slot[] | Span[], reading);
  if (key === 'leave') return (value as Leave[]).map((it) => `${it.firstDay}/${it.lastDay}`).join(', ');
  if (key === 'settlingIn') return settlingInText(value as SettlingIn, reading);
  if (Array.isArray(value)) return value.map((item: string | object) => itemText(item, reading)).join(', ');
  if (typeof value === 'number') return isMoney(column) ? toEuros(cents(value)) : value;
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const choice = (typeof value === 'boolean' || column.enumValues?.length) && choices[text];
  return choice ? worded(choice, reading.language) : text;
}

function layOut({ columns, headings, choices }: WordedSheet, reading: Reading) {
  return Object.entries(columns).flatMap(([key, column]) => {
    const title = worded(headings[key] ?? [key, key], reading.language);
    const plain = (row: Record<string, unknown>) => cellOf(row[key], key, column, choices, reading);
    if (!namedColumns.has(key)) return [{ title, cell: plain }];
    const name = {
      title,
      cell: (row: Record<string, unknown>): Cell => reading.names.get(row[key] as string),
    };
    return reading.withIds ? [name, { title: `${title} (id)`, cell: plain }] : [name];
  });
}

const timeKeys = ['date', 'at', 'createdAt', 'paidOn', 'issuedOn', 'firstDay', 'fromDay'];

/** Past this, a table is read a month at a time, so that its size does not weigh on the memory. */
const rowsAtOnce = 2000;

async function partsOf(
  tx: Tx,
  { table, where }: TableSheet,
  time: PgColumn | undefined,
): Promise<(SQL | undefined)[]> {
  const count = await tx.$count(table, where);
  if (count === 0) return [];
  if (count <= rowsAtOnce || !time) return [where];
  const months = await tx
    .selectDistinct({ month: sql<Month>`to_char(${time}, 'YYYY-MM')` })
    .from(table)
    .where(where);
  return months
    .map(({ month }) => month)
    .toSorted()
    .map((month) =>
      and(where, sql`${time} >= ${firstDayOf(month)} and ${time} < ${firstDayOf(addMonths(month, 1))}`),
    );
}

/** The sheet as CSV, oldest first. Nothing when it has no row. */
export async function openSheet(sheet: WordedSheet, reading: Reading): Promise<Readable | undefined> {
  const { table, columns } = sheet;
  const times = timeKeys.flatMap((key) => (columns[key]?.notNull ? [columns[key]] : []));
  const parts = await reading.read((tx) => partsOf(tx, sheet, times[0]));
  if (parts.length === 0) return undefined;
  const layout = layOut(sheet, reading);
  const titles = layout.map(({ title }) => title);
  const header = writeCsv(titles, []);

  async function* chunks() {
    yield header;
    for (const part of parts) {
      const rows = await reading.read((tx) =>
        tx
          .select(columns)
          .from(table)
          .where(part)
          .orderBy(...times, sql`1`),
      );
      yield writeCsv(
        titles,
        rows.map((row) => layout.map(({ cell }) => cell(row))),
      ).subarray(header.length);
    }
  }
  return Readable.from(chunks(), { objectMode: false });
}
