/*
 * What a child's care costs each guardian, worked out day by day and minute by minute. It shares no code with
 * the product, and knows nothing of invoices or settlements.
 */

export const shift = (day, count) =>
  new Date(Date.parse(day) + count * 86_400_000).toISOString().slice(0, 10);

export function daysFrom(first, last) {
  const days = [];
  for (let day = first; day <= last; day = shift(day, 1)) days.push(day);
  return days;
}

const minuteOf = (time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const total = (numbers) => numbers.reduce((all, number) => all + number, 0);
const covers = ({ firstDay, lastDay }, day) => firstDay <= day && day <= lastDay;
const slotsOn = (terms, day) => terms.weeks[0].filter(({ weekday }) => weekday === new Date(day).getUTCDay());
const usualMinutes = (terms, day) =>
  total(slotsOn(terms, day).map(({ start, end }) => minuteOf(end) - minuteOf(start)));
const settlingIn = (terms, day) =>
  terms.settlingIn && day <= terms.settlingIn.lastDay ? terms.settlingIn.billing : 'reserved';

const reserves = (terms, day) =>
  usualMinutes(terms, day) > 0 &&
  !terms.closedAtSigning.includes(day) &&
  !terms.leave.some((period) => covers(period, day));

/** Each set of terms that really ran, with its last day. */
export function periodsOf({ holder, signed, endsOn }) {
  return signed
    .map((terms, index) => {
      const amendedOn = signed[index + 1] && shift(signed[index + 1].firstDay, -1);
      const [until] = [terms.lastDay, amendedOn, endsOn]
        .filter(Boolean)
        .toSorted((a, b) => a.localeCompare(b));
      return { ...terms, holder, until };
    })
    .filter(({ firstDay, until }) => firstDay <= until);
}

function hourlyPrice(life, terms, day) {
  if (terms.tariff === 'hourly') return Math.round(terms.hourlyRate * 100);
  const pricedOn = [`${day.slice(0, 7)}-01`, terms.firstDay].toSorted((a, b) => a.localeCompare(b)).at(-1);
  const [, resources] = Object.entries(life.incomes[terms.holder ?? 'mother'])
    .toSorted(([a], [b]) => a.localeCompare(b))
    .findLast(([from]) => from <= pricedOn);
  const held = Math.min(Math.max(resources ?? 8500, 814.62), 8500);
  return Math.round((Math.round(held * 100) * 516) / 1_000_000);
}

/** A regular contract that runs to its term spreads its hours over its months, each part at that month's price. */
function smoothedPrice(life, terms) {
  const months = [...new Set(daysFrom(terms.firstDay, terms.lastDay).map((day) => day.slice(0, 7)))];
  const weights = months.map((month) => {
    const days = daysFrom(`${month}-01`, shift(`${month}-01`, 30)).filter((day) => day.startsWith(month));
    const paid = days.filter((day) => covers(terms, day) && settlingIn(terms, day) === 'reserved');
    const [part, whole] = [paid, days].map((some) => total(some.map((day) => usualMinutes(terms, day))));
    return Math.ceil((1000 * part) / whole);
  });
  return (
    total(months.map((month, at) => weights[at] * hourlyPrice(life, terms, `${month}-01`))) / total(weights)
  );
}

function isDeducted(life, day) {
  const hasAbsence = (reason, on) =>
    life.absences.some((absence) => absence.reason === reason && covers(absence, on));
  const isPastWaiting = [0, 1, 2, 3].every((back) => hasAbsence('certified_illness', shift(day, -back)));
  return life.closed.includes(day) || hasAbsence('hospitalisation', day) || isPastWaiting;
}

/** The minutes outside the slots, in each half-hour that the visit began there. */
function extraMinutes(slots, [from, to]) {
  const isReserved = (minute) =>
    slots.some(({ start, end }) => minuteOf(start) <= minute && minute < minuteOf(end));
  const cellOf = (minute) =>
    `${Math.floor(minute / 30)} ${slots.filter(({ end }) => minuteOf(end) <= minute).length}`;
  const free = Array.from({ length: 1440 }, (_, minute) => minute).filter((minute) => !isReserved(minute));
  const begun = new Set(
    free.filter((minute) => minuteOf(from) <= minute && minute < minuteOf(to)).map(cellOf),
  );
  return free.filter((minute) => begun.has(cellOf(minute))).length;
}

function costOfDay(life, terms, day) {
  const visit = life.visits[day];
  const billing = settlingIn(terms, day);
  const isReserved = billing === 'reserved' && day <= terms.until && reserves(terms, day);
  if (billing === 'free') return 0;
  if (terms.tariff === 'per_day') return visit || (isReserved && !isDeducted(life, day)) ? life.dailyRate : 0;

  const price = hourlyPrice(life, terms, day);
  const extra = visit ? extraMinutes(isReserved ? slotsOn(terms, day) : [], visit) : 0;
  const reserved = isReserved ? usualMinutes(terms, day) : 0;
  const isSmoothed = terms.kind === 'regular' && terms.until === terms.lastDay;
  const deducted = !visit && isDeducted(life, day) ? reserved : 0;
  return (reserved * (isSmoothed ? smoothedPrice(life, terms) : price) + (extra - deducted) * price) / 60;
}

/** In cents, unrounded, by guardian. */
export function costOfCare(life, days) {
  const owed = { mother: 0, father: 0 };
  const periods = life.contracts.flatMap(periodsOf);
  for (const day of days) {
    const running = periods.filter(({ firstDay, until }) => firstDay <= day && day <= until);
    const answered = periods.findLast(
      ({ holder, firstDay }) => holder === life.dayPayers[day] && firstDay <= day,
    );
    const terms = running.find((it) => reserves(it, day)) ?? answered ?? running[0];
    const cost = terms ? costOfDay(life, terms, day) : life.visits[day] ? life.dailyRate : 0;
    for (const guardian of ['mother', 'father']) {
      const share = terms?.holder ? Number(terms.holder === guardian) : life.shares[guardian] / 100;
      owed[guardian] += cost * share;
    }
  }
  return owed;
}
