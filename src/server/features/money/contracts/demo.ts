import { callerOf } from './sender.ts';
import {
  addDays,
  addMonths,
  firstDayOf,
  lastDayOf,
  mondayOf,
  monthOf,
  toMonth,
  yearOf,
  type Day,
} from '#contract/days.ts';
import type { Input } from '#contract/endpoint.ts';
import type { signContract } from '#contract/features/money/contracts/endpoints.ts';
import { cents } from '#contract/money.ts';
import { only } from '#server/platform/db/sql.ts';
import { daysAgo, type Cast } from '#server/platform/demo.ts';
import { backOn } from '#server/platform/demo.ts';
import type { Scope } from '#server/platform/scope.ts';
import { sendContract, sign } from './commands.ts';
import { draftAmendment, draftContract } from './drafts.ts';
import { prepareFrozen } from './pdf.ts';

type Child = Cast['children'][number];
type Terms = Omit<Input<typeof signContract>, 'childId' | 'firstDay' | 'lastDay'> & { lastDay?: Day };

const weekOf = ({ weekdays }: Child, start: string, end: string) =>
  weekdays.map((weekday) => ({ weekday, start, end }));

/** Shared custody by alternate weeks, a PSU family, and a free price with an amendment. Each runs for a year. The others end with the summer. */
export async function seedContracts(present: Scope, { children, accountIds }: Cast): Promise<void> {
  const month = monthOf(present.today);
  const period = { firstDay: firstDayOf(addMonths(month, -3)), lastDay: lastDayOf(addMonths(month, 8)) };
  const scope = backOn(present, period.firstDay);
  const named = (name: string) => only(children.filter((child) => child.name === name));
  const signFor = async ({ id }: Child, terms: Terms) =>
    sign(scope, await draftContract(scope, { childId: id, ...period, ...terms }));

  const lastDay = lastDayOf(toMonth(yearOf(addMonths(month, 4)), 8));
  for (const child of children)
    if (child.hours)
      await signFor(child, {
        tariff: 'psu',
        lastDay: lastDay < addDays(period.firstDay, 390) ? lastDay : period.lastDay,
        weeks: [weekOf(child, child.hours.start, child.hours.end)],
      });

  const zoe = named('Zoé Lefèvre');
  const [mother, father] = zoe.parentIds;
  const mothers = await signFor(zoe, {
    tariff: 'psu',
    parentId: mother,
    weeks: [weekOf(zoe, '08:00', '18:00'), []],
  });
  await signFor(zoe, { tariff: 'psu', parentId: father, weeks: [[], weekOf(zoe, '08:00', '17:30')] });

  const maelys = named('Maëlys Le Gall');
  const holiday = mondayOf(lastDayOf(addMonths(month, 3)));
  const leave = [{ firstDay: holiday, lastDay: addDays(holiday, 11) }];
  await signFor(maelys, {
    tariff: 'psu',
    leave,
    settlingIn: { lastDay: addDays(period.firstDay, 6), billing: 'free' },
    weeks: [weekOf(maelys, '08:00', '17:30')],
  });

  const ilyes = named('Ilyès Benali');
  const id = await signFor(ilyes, {
    tariff: 'hourly',
    hourlyRate: cents(780),
    weeks: [weekOf(ilyes, '08:00', '17:00')],
  });
  const longerDays = {
    id,
    firstDay: firstDayOf(addMonths(month, -1)),
    weeks: [weekOf(ilyes, '08:00', '18:00')],
  };
  const later = backOn(present, longerDays.firstDay);
  await sign(later, await draftAmendment(later, longerDays));
  await sendToSign(daysAgo(present, 1), accountIds.director, mothers);
}

async function sendToSign(scope: Scope, accountId: string, contractId: string): Promise<void> {
  const caller = await callerOf(scope, accountId);
  await sendContract(caller, await (await prepareFrozen(caller, contractId))());
}
