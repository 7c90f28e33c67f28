import { sql } from 'drizzle-orm';
import * as fc from 'fast-check';
import { inCenter } from '#server/platform/scope.ts';
import { expect, test } from '#test/support/api.ts';
import { trialBalance } from '#test/support/bank.ts';
import { costOfCare, daysFrom } from '#test/support/care-model.ts';
import {
  accountPath,
  added,
  base,
  inCents,
  pathOf,
  play,
  sign,
  startLife,
  statementsOf,
} from '#test/support/life-events.ts';
import { anyLife, firstDay, guardians, lastDay, months } from '#test/support/life-stories.ts';
import { clearCheckedMonths } from './stale.ts';

/* Random lives of a family, played through HTTP and checked against `care-model.ts`. `LIVES=200` plays more. */

/** Does all that the product asks for, as a director would at the end of the year. */
async function putInOrder(life) {
  for (const who of [0, 1]) await play.declare(life, { who, day: '2026-01-01', resources: null });
  for (const month of months) {
    await play.close(life, { month, who: 0 });
    await play.correctAll(life);
    expect(await play.close(life, { month, who: 0 })).toEqual([]);
  }
  expect(await life.admin.read(`${base}/stale`)).toEqual({ invoices: [], waiting: [] });
}

async function checkEveryView(life) {
  const { admin } = life;
  const statements = (await Promise.all(months.map((month) => statementsOf(life, month)))).flat();
  const balances = await admin.read(`${base}/balances`);
  // A day that a later change took out of dispute no longer follows its answer.
  const disputed = (await Promise.all(months.map((month) => admin.read(`${pathOf(month)}/review`)))).flatMap(
    (it) => it.sharedDays,
  );
  const dayPayers = Object.fromEntries(disputed.map(({ date }) => [date, life.dayPayers[date]]));
  const cost = costOfCare({ ...life, dayPayers }, daysFrom(firstDay, lastDay));
  const centre = { invoiced: 0, paid: 0 };
  const { percent, once, count: feeCount } = life.fees;
  for (const name of guardians)
    cost[name] = cost[name] * (1 + percent / 100) + (once * life.shares[name]) / 100;
  const trial = await trialBalance(admin);
  const { families } = await admin.read('/api/journals/codes');
  const aged = await admin.read('/api/journals/aged-balances');

  for (const [who, name] of guardians.entries()) {
    const theirs = statements.filter(({ parent }) => parent.id === life.ids[name]);
    const invoiced = added(
      theirs.filter(({ status }) => status === 'issued'),
      ({ total }) => total,
    );
    const lineCount = theirs.flatMap(({ details, hourly = [] }) => [
      ...details,
      ...hourly.flatMap(({ price }) => price.lines),
    ]).length;
    expect(Math.abs(invoiced - cost[name]), `${name}: ${invoiced} for ${cost[name]}`).toBeLessThanOrEqual(
      lineCount * (1 + 2 * feeCount) + feeCount + 1e-6,
    );

    const account = await admin.read(`${accountPath(life, who)}/account`);
    const paid = added(account.entries, ({ payment }) => payment?.amount ?? 0);
    const listed = balances.find(({ parentId }) => parentId === life.ids[name]);
    const views = [account.balance, listed?.balance ?? 0, account.entries.at(-1)?.running ?? 0].map(inCents);
    if (theirs.some(({ documents }) => documents))
      views.push(
        added(theirs, ({ balance }) => balance),
        added(account.months, ({ balance }) => balance),
      );
    const isTheirs = ({ parentId }) => parentId === life.ids[name];
    views.push(trial[families.find(isTheirs).code] ?? 0, inCents(aged.find(isTheirs)?.balance ?? 0));
    expect(views).toEqual(views.map(() => invoiced - paid));
    expect(inCents(account.refundable)).toBeLessThanOrEqual(Math.max(0, paid));
    centre.invoiced += invoiced;
    centre.paid += paid;
  }

  expect([
    (trial[706] ?? 0) + centre.invoiced,
    (trial[165] ?? 0) + added(await admin.read('/api/deposits'), ({ held }) => held),
  ]).toEqual([0, 0]);
  const books = await admin.read('/api/bookkeeping/2026');
  const { certificates } = await admin.read('/api/certificates/2026');
  expect([inCents(books.invoiced), added(await admin.read(`${base}/trend`), ({ billed }) => billed)]).toEqual(
    [centre.invoiced, centre.invoiced],
  );
  expect([inCents(books.collected), added(certificates, ({ total }) => total)]).toEqual([
    centre.paid,
    centre.paid,
  ]);
}

const numRuns = Number(process.env.LIVES ?? 4);

test(
  'whatever a family lives through, its invoices come to its care, and every view to one balance',
  { timeout: numRuns * 30_000 },
  async ({ given, server, clock }) => {
    const property = fc.asyncProperty(anyLife, async (story) => {
      clock.set('2026-12-15T10:00:00+01:00');
      const life = { ...(await startLife(given.anotherCenter(), story)), isShared: story.isShared, clock };
      await server.query(life.admin.centerId, sql`update centers set created_at = ${firstDay}`);
      const holders = story.isShared ? guardians : [null];
      for (const [at, holder] of holders.entries()) await sign(life, holder, story.contracts[at]);
      if (story.share !== 33)
        for (const who of [0, 1]) await play.declare(life, { who, day: '2026-02-01', resources: null });
      for (const { name, ...details } of story.events) {
        await play[name](life, details);
        if (name === 'close') await inCenter(server.services, life.admin.centerId, clearCheckedMonths);
      }
      await putInOrder(life);
      await checkEveryView(life);
    });
    await fc.assert(property, { seed: Number(process.env.SEED ?? 16), numRuns, endOnFailure: true });
  },
);
