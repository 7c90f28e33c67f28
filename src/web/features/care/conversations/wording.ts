import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { timeAt } from '#contract/clock-time.ts';
import { dayAt, yearOf } from '#contract/days.ts';
import type { Conversation } from '#contract/features/care/conversations/endpoints.ts';
import { useText } from './messages/index.ts';
/** A family sees whom it writes to. Staff see the family, and in whose name they write. */
export function useNaming() {
  const text = useText();
  const format = useFormat();
  return ({ audience, child, people, isAsGuardian }: Conversation) => {
    const names = format.list(people.map(({ name }) => name));
    if (!child) return { title: names || text.formerContact, subtitle: text.among };
    const [title, other] = isAsGuardian
      ? [text.audiences[audience], names]
      : [names, text.audiences[audience]];
    return { title, subtitle: [child.name, other].filter(Boolean).join(' · ') };
  };
}

/** The time alone today, and the day with it before. */
export function useMoment() {
  const { today, center } = useMe();
  const format = useFormat();
  return (instant: string) => {
    const date = dayAt(new Date(instant), center.timeZone);
    const time = timeAt(instant, center.timeZone);
    if (date === today) return time;
    return `${yearOf(date) === yearOf(today) ? format.shortDay(date) : format.date(date)}, ${time}`;
  };
}
