import { useQuery } from '@tanstack/react-query';
import { monthOf } from '#contract/days.ts';
import { cents, times, toCents, toEuros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

/** The directory's amounts, written out, for an admin. Each is undefined while it loads. */
export function useAmounts() {
  const [text, format, me] = [useText().card, useFormat(), useMe()];
  const enabled = me.isAdmin;
  const due = useQuery({ ...api.query('GET /api/parent/billing', { month: monthOf(me.today) }), enabled });
  const settings = useQuery({ ...api.query('GET /api/centers/settings'), enabled });

  return {
    dueBy(parentId: string): string | undefined {
      if (!due.data) return due.isError ? text.unknown : undefined;
      return format.money(due.data[parentId] ?? toEuros(cents(0)));
    },
    annualFor(childCount: number): string | undefined {
      if (!settings.data) return settings.isError ? text.unknown : undefined;
      return format.money(toEuros(times(toCents(settings.data.childCotisation), childCount)));
    },
  };
}

export type Amounts = ReturnType<typeof useAmounts>;
