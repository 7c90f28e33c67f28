import { trialBalance } from '#test/support/bank.ts';
import { travel } from '#test/support/takeover.ts';
import { takeOver } from './creche.ts';
import { startTestServer } from '#test/support/server.ts';
import { liveDay, planNextWeek, prepareSeptember } from './days.ts';
import { instantAt } from '#contract/clock-time.ts';
import { readStatement, owedBy, closeMonth, collect, paidBy } from './money.ts';
import { addDays, addMonths, eachDay, isWorkday, lastDayOf, monthOf, weekdayOf } from '#contract/days.ts';
import { expect, onTestFinished, test } from 'vitest';

const months = Number(process.env.MONTHS ?? 1);
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

/** All that a parent's screens read must name nobody of another household. */
async function expectOwnOnly({ given, families }, date) {
  const [month, year] = [addMonths(monthOf(date), -1), date.slice(0, 4)];
  for (const family of families.values()) {
    const parent = await given.signIn(family.email);
    const paths = [
      'children',
      'notifications',
      'todo',
      'feed',
      'contracts',
      'bookings',
      'households',
      'mandates',
      'conversations',
      'payment-history/balances',
      `payment-history/${month.replace('-', '/')}`,
      `parent/${family.id}/account`,
      `certificates/${year}`,
      `income-reviews/${year}`,
    ];
    const seen = JSON.stringify(await Promise.all(paths.map((path) => parent.read(`/api/${path}`))));
    const others = [...families.values()]
      .filter((other) => other !== family)
      .flatMap(({ id, email, name, children }) => [
        id,
        email,
        `"${name}"`,
        ...children.flatMap((child) => [child.id, `"${child.name}"`]),
      ]);
    expect(seen).toContain(family.children[0].id);
    expect(others.filter((mark) => seen.includes(mark))).toEqual([]);
  }
}

test(
  'in the life of a crèche, the accounts, journals, bank, certificates and declaration agree to the cent',
  { timeout: 120_000 * (1 + months) },
  async () => {
    const server = await startTestServer();
    onTestFinished(() => server.stop());
    const creche = await takeOver(server, Number(process.env.SEED ?? 1));
    const { given, admin, families, cents } = creche;
    const lastLived = lastDayOf(addMonths('2027-01', months - 1));
    const dates = eachDay('2027-01-04', addDays(lastLived, 27));
    const restarts = [1, 2].map((third) => dates[Math.floor((third * dates.length) / 3)]);
    let run;

    for (const date of dates) {
      await travel(server.clock, given, instantAt(date, '07:00', 'Europe/Paris'), admin);
      if (restarts.includes(date)) await server.restart();
      if (date.endsWith('-03')) run = await closeMonth(creche, addMonths(monthOf(date), -1));
      if (run?.collectOn === date) await collect(creche, run);
      if (date.endsWith('-25')) await readStatement(creche, date);
      if (date.endsWith('-26') && date > '2027-02') await expectOwnOnly(creche, date);
      if (date === '2027-05-10') await prepareSeptember(creche);
      if (weekdayOf(date) === 1 && addDays(date, 11) <= lastLived) await planNextWeek(creche, date);
      if (isWorkday(date) && date <= lastLived) await liveDay(creche, date);
    }

    const all = [...families.values()];
    const invoiced = sum(all.map((family) => family.invoiced));
    expect(invoiced).toBeGreaterThan(3000_00 * months);
    for (const family of all)
      expect(cents((await admin.read(`/api/parent/${family.id}/account`)).balance), family.name).toBe(
        owedBy(family),
      );

    const journals = Object.entries(await trialBalance(admin, '2028-12-31'));
    const under = (prefix) =>
      sum(journals.filter(([account]) => account.startsWith(prefix)).map(([, amount]) => amount));
    expect({ families: under('411'), bank: under('5'), sales: under('7') }).toEqual({
      families: sum(all.map(owedBy)),
      bank: sum(all.map((family) => paidBy(family))),
      sales: -invoiced,
    });

    const { certificates, leftOut } = await admin.read('/api/certificates/2027');
    expect(leftOut).toEqual([]);
    for (const family of all)
      expect(
        sum(certificates.filter(({ parent }) => parent.id === family.id).map(({ total }) => cents(total))),
        family.name,
      ).toBe(paidBy(family, (date) => date < '2028'));
    expect(cents((await admin.read('/api/allowances/declarations/2027?kind=actual')).total.amount)).toBe(
      invoiced,
    );
  },
);
