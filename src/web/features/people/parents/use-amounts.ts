import { useQuery } from '@tanstack/react-query';
import { monthOf } from '#contract/days.ts';
import type { Parent } from '#contract/features/people/parents/endpoints.ts';
import { cents, sumEuros, toEuros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

/** The directory's amounts, written out, for an admin. Each is undefined while it loads. */
export function useAmounts() {
  const text = useText().card;
  const format = useFormat();
  const me = useMe();
  const enabled = me.managesPeople;
  const due = useQuery({ ...api.query('GET /api/parent/billing', { month: monthOf(me.today) }), enabled });

  return {
    dueBy(parentId: string): string | undefined {
      if (!due.data) return due.isError ? text.unknown : undefined;
      return format.money(due.data[parentId] ?? toEuros(cents(0)));
    },
    due: due.data,
    hasCotisation: (wards: Parent['children']) =>
      me.center.asksCotisation.child || wards.some(({ cotisationAmount }) => cotisationAmount),
    /** A child with two parents counts once. */
    annualFor(wards: Parent['children']): string {
      const byChild = new Map(wards.map(({ child, cotisationAmount }) => [child.id, cotisationAmount]));
      return format.money(sumEuros([...byChild.values()].filter((amount) => amount !== undefined)));
    },
  };
}

export type Amounts = ReturnType<typeof useAmounts>;
