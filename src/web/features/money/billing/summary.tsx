import { knowsFamilies } from '#web/lib/pages.ts';
import { CalendarDays, Check, Clock, UsersRound, Wallet } from 'lucide-react';
import type { Statement } from '#contract/features/money/billing/endpoints.ts';
import { sumEuros, type Euros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { StatTiles, type Stat } from '#web/ui/stat-tiles.tsx';
import { useText } from './messages/index.ts';

/** A child with two payers is on two statements, and came once. */
function daysOfCare(statements: Statement[]): number {
  const byLine = new Map(
    statements.flatMap(({ id, details, hourly = [] }) => [
      ...details.map(
        ({ childId, ratePerDay, share, daysPresent }) =>
          [`${childId} ${ratePerDay} ${share < 100 ? 'shared' : id}`, daysPresent] as const,
      ),
      ...hourly
        .filter(({ daysPresent }) => daysPresent > 0)
        .map(({ contractId, daysPresent }) => [contractId, daysPresent] as const),
    ]),
  );
  return [...byLine.values()].reduce((all, days) => all + days, 0);
}

/** Three figures, of those that the role may know. */
export function Summary({ statements }: { statements?: Statement[] }) {
  const text = useText().stats;
  const format = useFormat();
  const me = useMe();
  const money = (amounts?: Euros[]) => amounts && format.money(sumEuros(amounts));
  const toPay = statements?.filter(({ total, paid }) => total > 0 && !paid);
  const unpaid = toPay?.filter(({ status }) => status === 'issued');
  const isForecast = !me.managesMoney && toPay?.length !== unpaid?.length;
  const owed = money((isForecast ? toPay : unpaid)?.map(({ total, balance = total }) => balance));
  const received = money(
    statements?.flatMap(({ payments = [], carried = [] }) =>
      [...payments, ...carried.filter(({ isOffset }) => !isOffset)].map(({ amount }) => amount),
    ),
  );

  const hidesHours = statements?.some(({ hourly }) => hourly?.some(({ price }) => !price));
  const total: Stat = {
    label: hidesHours ? text.revenueByTheDay : text.revenue,
    value: money(statements?.map((it) => it.total)),
    icon: Wallet,
    pastel: 'mint',
  };
  const families: Stat = { label: text.families, value: statements?.length, icon: UsersRound, pastel: 'sky' };
  const last = { icon: Clock, pastel: 'butter' } as const;

  function others(): Stat[] {
    if (me.managesMoney) {
      const label = owed && unpaid?.length ? `${text.unpaid} · ${text.toCollect(owed)}` : text.unpaid;
      return [families, { ...last, label, value: unpaid?.length }];
    }
    if (knowsFamilies(me)) {
      const days = statements && daysOfCare(statements);
      return [families, { ...last, icon: CalendarDays, label: text.days, value: days }];
    }
    return [
      { label: text.received, value: received, icon: Check, pastel: 'sky' },
      { ...last, label: isForecast ? text.forecast : text.owed, value: owed },
    ];
  }

  return <StatTiles leadWithFirst stats={[total, ...others()]} />;
}
