import { CalendarDays, KeyRound, Settings, Sparkle, UsersRound, Wallet } from 'lucide-react';
import { dayAt, yearOf } from '#contract/days.ts';
import type { AuditEvent } from '#contract/features/office/audit-trail/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { locales } from '#contract/language.ts';
import { groupBy } from '#contract/lists.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { classes } from '#web/ui/classes.ts';
import { pastels } from '#web/ui/pastels.ts';
import { useText } from './messages/index.ts';
import { sentenceOf } from './sentence.ts';

const looks = {
  people: [UsersRound, pastels.peach],
  planning: [CalendarDays, pastels.sky],
  money: [Wallet, pastels.mint],
  access: [KeyRound, pastels.lilac],
  settings: [Settings, pastels.butter],
  other: [Sparkle, pastels.rose],
} as const;

function EventRow({ event }: { event: AuditEvent }) {
  const { wording } = useText();
  const format = useFormat();
  const { timeZone } = useMe().center;
  const time = new Date(event.at).toLocaleTimeString(locales[useLanguage()], {
    timeStyle: 'short',
    timeZone,
  });
  const { who, did } = sentenceOf(event, wording, format);
  const [Icon, pastel] = looks[event.kind];
  return (
    <li className="flex items-start gap-3 py-1.5">
      <span className={classes('grid size-8 shrink-0 place-items-center rounded-full', pastel)}>
        <Icon aria-hidden className="size-4" />
      </span>
      <p className="min-w-0 grow pt-1 text-[15px]">
        <span className="font-semibold">{who}</span> {did}.
      </p>
      <time dateTime={event.at} className="pt-1.5 text-sm text-quiet tabular-nums">
        {time}
      </time>
    </li>
  );
}

/** Events under the heading of their day, in the centre's time zone. */
export function EventList({ events }: { events: AuditEvent[] }) {
  const format = useFormat();
  const { center } = useMe();
  const byDay = groupBy(events, ({ at }) => dayAt(new Date(at), center.timeZone));
  return [...byDay].map(([day, ofThatDay]) => (
    <div key={day}>
      <h3 className="mb-1.5 border-b pb-1.5 text-sm font-semibold text-quiet">
        {capitalise(format.day(day))} {yearOf(day)}
      </h3>
      <ol>
        {ofThatDay.map((event) => (
          <EventRow key={event.id} event={event} />
        ))}
      </ol>
    </div>
  ));
}
