import { availabilities } from '#contract/features/people/nannies/rules.ts';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addDays, dayAt } from '#contract/days.ts';
import { openVerified } from '#server/platform/backup/verify.ts';
import { knownMigrations } from '#server/platform/db/migrate.ts';
import { succeeded } from '#test/support/client.ts';
import { createGiven, weekOf } from '#test/support/given.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { startTestServer } from '#test/support/server.ts';
import { changedAnswers, movedColumns } from './format-1/changes.ts';

/*
 * `backup.zip` was written by commit 97022d6, for an invented centre with a row in every table. `answers.json`
 * is what that commit answered, by e-mail address and path. Neither file is ever edited.
 */
const backup = fileURLToPath(new URL('format-1/backup.zip', import.meta.url));
const answers = JSON.parse(readFileSync(new URL('format-1/answers.json', import.meta.url), 'utf8'));

let server;
beforeAll(async () => void (server = await startTestServer({}, backup)));
afterAll(() => server.stop());

async function savedRows() {
  const { archive } = await openVerified(backup, () => {});
  const lines = (await text(await archive.open('rows.txt'))).split('\n').filter(Boolean);
  archive.close();
  const tables = {};
  for (const [table, row] of lines.map((line) => line.split('\t')))
    (tables[table] ??= []).push(JSON.parse(row));
  return tables;
}

test('every row of the first release is there, with every value', async () => {
  const saved = await savedRows();
  const tables = knownMigrations()[0]
    .sql.join()
    .match(/(?<=CREATE TABLE ")\w+/g);
  // A backup leaves out the uploads that are under way.
  expect(tables.filter((table) => !saved[table])).toEqual(['uploads']);
  for (const [table, rows] of Object.entries(saved)) {
    const kept = rows.map((row) =>
      Object.fromEntries(Object.entries(row).filter(([column]) => !movedColumns[table]?.includes(column))),
    );
    const lost = await server.query(
      saved.centers[0].id,
      sql`select saved from jsonb_array_elements(${JSON.stringify(kept)}::text::jsonb) saved
        where not exists (select from ${sql.identifier(table)} restored
          where to_jsonb(jsonb_populate_record(restored, saved)) = to_jsonb(restored)
            and to_jsonb(restored) ?& array(select jsonb_object_keys(saved)))`,
    );
    expect(lost, table).toEqual([]);
  }
});

test.for(Object.keys(answers))('%s signs in, and is told what the first release said', async (email) => {
  const person = await createGiven(server.url).signIn(email);
  for (const [path, answer] of Object.entries(answers[email])) {
    const { body, bytes } = await person.get(path);
    changedAnswers[path]?.(answer);
    if (body) expect.soft(body, path).toMatchObject(answer);
    else
      expect.soft(path.includes('/documents/') ? await textOfPdf(bytes) : String(bytes), path).toBe(answer);
  }
});

test('the upgrade gives contracts’ days their hours, and a contract without a nanny its days from today on', async () => {
  const given = createGiven(server.url);
  const [admin, nanny] = [await given.admin(), await given.nanny()];
  const today = dayAt(new Date(), 'Europe/Paris');
  const twice = [
    { weekday: 7, start: '07:30', end: '08:30' },
    { weekday: 7, start: '16:30', end: '18:30' },
  ];
  const terms = {
    firstDay: addDays(today, -30),
    lastDay: addDays(today, 90),
    weeks: [weekOf([1, 2, 3, 4, 5, 6]), twice],
    leave: [{ firstDay: addDays(today, 20), lastDay: addDays(today, 30) }],
  };
  await given.contract(await given.child(), { ...terms, nannyId: nanny.id });
  const { id } = await given.contract(await given.child({ name: 'Noé' }), terms);
  await succeeded(
    admin.post(`/api/contracts/${id}/amendments`, {
      firstDay: addDays(today, 45),
      weeks: [twice, weekOf([3])],
    }),
  );
  const planned = async () =>
    (await admin.read(`/api/assignments?start=${terms.firstDay}&end=${terms.lastDay}`)).map(
      ({ id: _id, ...day }) => day,
    );
  const amounts = () => admin.read(`/api/payment-history/${today.slice(0, 4)}/${Number(today.slice(5, 7))}`);
  const [days, statements] = [await planned(), await amounts()];

  await server.query(admin.centerId, sql`delete from assignments where nanny_id is null`);
  await server.query(admin.centerId, sql`update assignments set hours = null`);
  expect(await amounts()).toEqual(statements);
  const step = knownMigrations()
    .flatMap((migration) => migration.sql)
    .find((it) => it.includes('WITH reserved'));
  await server.query(admin.centerId, sql.raw(step));
  expect(await planned()).toEqual(days.filter((day) => day.nanny || day.date >= today));
  expect(await amounts()).toEqual(statements);
});

test('the upgrade keeps each nanny’s availability, as leave', async () => {
  const given = createGiven(server.url);
  const admin = await given.admin();
  for (const name of availabilities) await given.nanny({ name });
  const step = knownMigrations()
    .flatMap((migration) => migration.sql)
    .find((it) => it.includes('INSERT INTO "staff_leave"'));
  // The column is gone, so each one's name stands in for it.
  await server.query(admin.centerId, sql.raw(step.replaceAll('"availability"', '"name"')));
  const team = await admin.read('/api/nannies');
  expect(team.map(({ availability }) => availability)).toEqual(availabilities);
});
