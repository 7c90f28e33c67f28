import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getTableName, sql } from 'drizzle-orm';
import { centerSheets, ownSheets } from '#server/features/office/export/catalogue.ts';
import { isMoney } from '#server/features/office/export/sheet.ts';
import { expect, test } from '#test/support/api.ts';
import { root } from '../../scripts/steps/run.js';

/* A new table fails here until someone has decided what the exports and an erasure do with it. */

const notInCenterExport = {
  'exported as files': ['attachments', 'files', 'portraits', 'post_media', 'prescriptions'],
  secrets: ['calendar_links', 'door_codes', 'password_links', 'push_subscriptions', 'sessions'],
  'each person’s own': ['conversation_members', 'notifications'],
  machinery: [
    'bank_lines',
    'bank_senders',
    'day_summaries',
    'erasure_notices',
    'keyed_writes',
    'last_exports',
    'place_holds',
    'sent_reminders',
    'settled_months',
    'stripe_customers',
    'uploads',
  ],
};

const notInOwnExport = {
  'exported as files': ['portraits', 'post_media', 'prescriptions'],
  secrets: ['calendar_links', 'door_codes', 'password_links', 'push_subscriptions'],
  'about someone else too': ['admission_decisions', 'barred_persons', 'child_nannies', 'post_tags'],
  'in another sheet': ['activity_nannies', 'attendance_corrections', 'attendance_events', 'fee_links'],
  machinery: [
    'bank_senders',
    'conversation_members',
    'day_summaries',
    'erasure_notices',
    'leave_allowances',
    'uploads',
  ],
};

const caller = { center: {}, actor: { accountId: 'an id', parentId: 'an id', nannyId: 'an id' } };
const tablesOf = (sheets) => sheets.map(({ table }) => getTableName(table));
const sorted = (names) => [...new Set(names)].toSorted();

async function readCatalogue(server) {
  const query = (text) => server.services.database.inDirectory(async (tx) => (await tx.execute(text)).rows);
  const namesOf = async (text) => sorted((await query(text)).map(({ name }) => name));
  const columns = sql`information_schema.columns where table_schema = 'public'`;
  return {
    tenant: await namesOf(sql`select table_name::text as name from ${columns} and column_name = 'center_id'`),
    /** People, what holds their id or address, and whatever points to those. */
    personal: await namesOf(sql`
      with recursive personal(name) as (
          select table_name::text collate "C" from ${columns} and (table_name in ('accounts', 'children', 'nannies', 'parents')
            or column_name ~ '(account|author|child|nanny|parent|person)_id$|^recipient$')
        union
          select conrelid::regclass::text collate "C" from pg_constraint join personal on confrelid::regclass::text = name
            where contype = 'f')
      select name from personal`),
  };
}

test('each table is in the centre’s export, or left out on purpose', async ({ server }) => {
  const { tenant } = await readCatalogue(server);
  expect(sorted([...tablesOf(centerSheets), ...Object.values(notInCenterExport).flat()])).toEqual(
    sorted([...tenant, 'centers']),
  );
});

test('each table that names a person is in their own export, or left out on purpose', async ({ server }) => {
  const { personal } = await readCatalogue(server);
  const exported = tablesOf(ownSheets(caller)).filter(
    (name) => !['activities', 'applying_families'].includes(name),
  );
  expect(sorted([...exported, ...Object.values(notInOwnExport).flat()])).toEqual(personal);
});

test('the manual says what an erasure does to each table that names a person', async ({ server }) => {
  const { personal } = await readCatalogue(server);
  const [, section] = readFileSync(join(root, 'docs', 'office', 'privacy.md'), 'utf8').split(
    '### Table by table',
  );
  const firstCells = section.match(/^\|[^|]+/gm).join('');
  expect(sorted(firstCells.match(/(?<=`)\w+(?=`)/g))).toEqual(personal);
});

test('each exported column has a heading, and each of its choices a wording', () => {
  for (const { columns, headings, choices } of [...centerSheets, ...ownSheets(caller)]) {
    for (const [key, column] of Object.entries(columns)) {
      expect.soft(headings[key]?.[0].includes('€'), key).toBe(isMoney(column));
      const offered = ['region', 'statedGroup'].includes(key) ? [] : (column.enumValues ?? []);
      expect
        .soft(
          offered.filter((choice) => !choices[choice]),
          key,
        )
        .toEqual([]);
    }
  }
});
