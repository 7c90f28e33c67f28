import { expect } from './api.ts';
import { newEvent } from './attendance.ts';
import { creditor, giveMandate } from './bank.ts';
import { periodsOf, shift } from './care-model.ts';
import { succeeded } from './client.ts';
import { guardians, lastDay, months } from './life-stories.ts';

/* Plays a family's life through HTTP, and notes in `life` the facts that `care-model.ts` needs. */

export const base = '/api/payment-history';
export const inCents = (euros) => Math.round(euros * 100);
export const added = (items, key) => items.reduce((all, item) => all + inCents(key(item)), 0);
export const pathOf = (month) => `${base}/${month.replace('-', '/')}`;

export async function startLife(given, { share }) {
  const admin = await given.admin();
  await given.settings({ dailyRate: 31.15, dailyRateFrom: '2026-01-01', ...creditor, debitNoticeDays: 0 });
  const ids = {};
  for (const name of guardians) ids[name] = (await succeeded(admin.post('/api/parent', { name }))).id;
  const shares = { mother: share, father: 100 - share };
  const child = await given.child({
    guardians: guardians.map((it) => ({ parentId: ids[it], share: shares[it] })),
  });
  await giveMandate(admin, { id: ids.mother });
  const facts = {
    fees: { percent: 0, once: 0, count: 0 },
    contracts: [],
    absences: [],
    visits: {},
    dayPayers: {},
    incomes: { mother: {}, father: {} },
  };
  return {
    admin,
    ids,
    child,
    shares,
    dailyRate: 31_15,
    closed: ['2026-08-15', '2026-11-01', '2026-11-11'],
    ...facts,
  };
}

const staleOf = async ({ admin }) =>
  (await admin.read(`${base}/stale`)).invoices
    .filter(({ invoiceNumber, heldBack }) => invoiceNumber && heldBack !== 'shared_day')
    .map(({ recordId, total }) => `${recordId} ${total}`);

/** Changes a fact as the pages do. Without a warning, no invoice may have gone out of date. */
async function change(life, method, path, body) {
  const before = await staleOf(life);
  const answer = await life.admin.send(method, path, body, { 'warn-if-invoiced': 'true' });
  if (answer.body?.code === 'changes_invoices') return succeeded(life.admin.send(method, path, body));
  if (['nothing_reserved', 'too_much_leave', 'settling_in_too_long'].includes(answer.body?.code))
    return undefined;
  expect(before).toEqual(expect.arrayContaining(await staleOf(life)));
  return (await succeeded(answer)) ?? {};
}

/** The mother has Monday and Tuesday, the father Thursday and Friday. */
function weeksOf(holder, { days, hours: slots }) {
  const weekdays = days.map((offset) => offset + (holder === 'father' ? 4 : 1));
  return [weekdays.flatMap((weekday) => slots.map(([start, end]) => ({ weekday, start, end })))];
}

export async function sign(life, holder, wish) {
  const terms = {
    ...wish,
    lastDay,
    weeks: weeksOf(holder, wish),
    hourlyRate: wish.tariff === 'hourly' ? wish.hourlyRate : undefined,
    instalments: wish.tariff === 'hourly' ? wish.instalments : undefined,
    settlingIn: wish.settlingIn && { lastDay: shift(wish.firstDay, 9), billing: wish.settlingIn },
  };
  const { id } = await succeeded(
    life.admin.post('/api/contracts', { ...terms, childId: life.child.id, parentId: life.ids[holder] }),
  );
  life.contracts.push({
    holder,
    signed: [{ ...terms, id, closedAtSigning: [...life.closed] }],
    endsOn: null,
  });
}

export const statementsOf = (life, month) => life.admin.read(pathOf(month));
const linesOn = ({ hourly = [] }, kind) =>
  hourly.flatMap(({ contractId, price }) =>
    price.lines.filter((line) => line.kind === kind).map((line) => ({ ...line, contractId })),
  );

/** A settlement that has just gone out cites the instalments of the earlier invoices that stand. */
async function checkCitations(life, issued = []) {
  if (issued.length === 0) return;
  const standing = (await Promise.all(months.map((month) => statementsOf(life, month))))
    .flat()
    .filter(({ status }) => status === 'issued');
  for (const statement of standing.filter(({ id }) => issued.some(({ recordId }) => recordId === id))) {
    const instalments = standing
      .filter(({ parent, month }) => parent.id === statement.parent.id && month < statement.month)
      .flatMap((it) => linesOn(it, 'instalment'));
    for (const { contractId, settlement } of linesOn(statement, 'settlement')) {
      expect(
        added(
          instalments.filter((line) => line.contractId === contractId),
          ({ subtotal }) => subtotal,
        ),
      ).toBe(inCents(settlement.billed));
    }
  }
}

const chainOf = (life, who) => life.contracts[who] ?? life.contracts[0];
export const accountPath = (life, who) => `/api/parent/${life.ids[guardians[who]]}`;

async function allowing(codes, call) {
  const answer = await call;
  return codes.includes(answer.body?.code) ? undefined : succeeded(answer);
}

export const play = {
  async amend(life, { who, isFromStart, ...wish }) {
    const chain = chainOf(life, who);
    const last = chain.signed.at(-1);
    if (chain.endsOn) return;
    const from = isFromStart || wish.day < last.firstDay ? last.firstDay : wish.day;
    const terms = {
      firstDay: from,
      weeks: weeksOf(chain.holder, wish),
      hourlyRate: last.hourlyRate && wish.hourlyRate,
    };
    const signed = await change(life, 'POST', `/api/contracts/${last.id}/amendments`, terms);
    if (signed) chain.signed.push({ ...last, ...terms, id: signed.id, closedAtSigning: [...life.closed] });
  },
  async cancelAmendment(life, { who }) {
    const { signed, endsOn } = chainOf(life, who);
    if (endsOn || signed.length < 2) return;
    const { id, firstDay: from } = signed.pop();
    await change(life, 'POST', `/api/contracts/${id}/end`, { lastDay: shift(from, -1) });
  },
  async end(life, { who, day: endsOn }) {
    const chain = chainOf(life, who);
    const ended = chain.endsOn ? periodsOf(chain).at(-1) : chain.signed[0];
    if (endsOn < ended.firstDay) return;
    await change(life, 'POST', `/api/contracts/${ended.id}/end`, { lastDay: endsOn });
    chain.endsOn = endsOn;
  },
  async undoEnd(life, { who }) {
    const chain = chainOf(life, who);
    if (chain.endsOn) await change(life, 'DELETE', `/api/contracts/${periodsOf(chain).at(-1).id}/end`);
    chain.endsOn = null;
  },
  async declare(life, { who, day: from, resources }) {
    await change(life, 'PUT', `/api/households/${life.ids[guardians[who]]}/${from}`, {
      monthlyResources: resources,
      children: 2,
    });
    life.incomes[guardians[who]][from] = resources;
  },
  async absence(life, { period: dates, reason }) {
    if (life.absences.some((it) => it.firstDay <= dates.lastDay && dates.firstDay <= it.lastDay)) return;
    await change(life, 'POST', '/api/absences', { childId: life.child.id, reason, ...dates });
    life.absences.push({ reason, ...dates });
  },
  async closure(life, { day: date }) {
    if (life.closed.includes(date)) return;
    await change(life, 'POST', '/api/closures', { firstDay: date, lastDay: date, label: 'Travaux' });
    life.closed.push(date);
  },
  async visit(life, { day: date, times }) {
    if (life.visits[date]) return;
    for (const [at, type] of ['arrival', 'departure'].entries()) {
      const instant = `${date}T${times[at]}:00${date < '2026-10-25' ? '+02' : '+01'}:00`;
      await change(life, 'POST', '/api/attendance/events', newEvent(life.child, type, instant));
    }
    life.visits[date] = times;
  },
  async close(life, { month, who }) {
    for (const { date, households } of (await life.admin.read(`${pathOf(month)}/review`)).sharedDays) {
      const { parentId } = households.find(({ isChosen }) => isChosen) ?? households[who];
      await change(life, 'PUT', `/api/children/${life.child.id}/days/${date}/payer`, { parentId });
      life.dayPayers[date] = guardians.find((name) => life.ids[name] === parentId);
    }
    const { issued, heldBack } = await succeeded(life.admin.post(`${pathOf(month)}/close`));
    await checkCitations(life, issued);
    return heldBack;
  },
  async correct(life, { month, who }) {
    const refusals = ['not_found', 'nothing_to_correct', 'earlier_months', 'unknown_income', 'shared_day'];
    const done = await allowing(
      refusals,
      life.admin.post(`${base}/${month}_${life.ids[guardians[who]]}/correction`),
    );
    await checkCitations(life, done?.documents);
  },
  async correctAll(life) {
    await checkCitations(life, (await succeeded(life.admin.post(`${base}/stale/corrections`))).documents);
  },
  pay: (life, { who, amount: paid, named }) =>
    allowing(
      ['not_found'],
      life.admin.post(`${accountPath(life, who)}/payments`, {
        amount: paid,
        months: named,
        method: 'cheque',
      }),
    ),
  refund: (life, { who, month, amount: back }) =>
    allowing(
      ['not_found', 'refund_too_large'],
      life.admin.post(`${accountPath(life, who)}/payments`, {
        amount: back,
        months: [month],
        method: 'cash',
        refund: true,
      }),
    ),
  toggle: (life, { who, month, paid }) =>
    allowing(
      ['not_found', 'payment_refunded'],
      life.admin.patch(`${base}/${month}_${life.ids[guardians[who]]}/paid`, { paid }),
    ),
  /** A percentage of all the care or, where the shares alone say who pays, a one-off fee. */
  async fee(life, { who, month, amount: price, percent }) {
    const isOnce = who === 1 && !life.isShared;
    if (life.fees.count++ > 3) return;
    const fee = isOnce ? { kind: 'once', amount: price } : { kind: 'percent', amount: percent };
    const { id } = await succeeded(life.admin.post('/api/fees', { name: 'Frais', from: '2026-01', ...fee }));
    await succeeded(
      life.admin.post(`/api/fees/${id}/links`, {
        childIds: [life.child.id],
        from: isOnce ? month : '2026-01',
      }),
    );
    life.fees[fee.kind] += isOnce ? inCents(price) : percent;
  },
  deposit: (life, { who, amount: held }) =>
    succeeded(life.admin.post(`${accountPath(life, who)}/deposit`, { amount: held, method: 'transfer' })),
  applyDeposit: (life, { who }) =>
    allowing(['nothing_to_apply'], life.admin.post(`${accountPath(life, who)}/deposit/application`)),
  async debit({ admin, clock }) {
    const { collectOn, count } = await admin.read('/api/direct-debits/preview');
    if (count === 0 || collectOn > '2026-12-31') return;
    const { id } = await succeeded(admin.post('/api/direct-debits', { collectOn }));
    clock.set(`${collectOn}T10:00:00+01:00`);
    await succeeded(admin.post(`/api/direct-debits/${id}/sent`));
    expect((await admin.read('/api/direct-debits/preview')).count).toBe(0);
  },
  async returnDebit({ admin }) {
    const [run] = await admin.read('/api/direct-debits');
    if (run)
      await allowing(
        ['already_returned'],
        admin.post(`/api/debits/${run.debits[0].id}/return`, { reason: 'AM04' }),
      );
  },
  async reallocate(life, { who, named }) {
    const { entries } = await life.admin.read(`${accountPath(life, who)}/account`);
    const id = entries.find(({ kind }) => kind === 'payment')?.payment.id;
    if (id)
      await allowing(
        ['not_found'],
        life.admin.patch(`${accountPath(life, who)}/payments/${id}`, { months: named }),
      );
  },
};
