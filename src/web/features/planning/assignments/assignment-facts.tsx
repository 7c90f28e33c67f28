import { CalendarDays, Clock, type LucideIcon } from 'lucide-react';
import type { Assignment } from '#contract/features/planning/assignments/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { useHoursText } from './api.ts';
import { useText } from './messages/index.ts';

export function AssignmentFacts({ assignment }: { assignment: Assignment }) {
  const { child, date, nanny } = assignment;
  const hours = useHoursText()(assignment);
  const text = useText();
  const format = useFormat();
  const pictureOf = (Icon: LucideIcon) => (
    <span className="grid size-10 shrink-0 place-items-center rounded-full bg-sunken">
      <Icon aria-hidden className="size-5" />
    </span>
  );
  const facts = [
    { label: text.form.child, value: <PersonLink kind="child" {...child} />, picture: <Avatar {...child} /> },
    {
      label: text.form.date,
      value: capitalise(`${format.weekday(date)} ${format.longDate(date)}`),
      picture: pictureOf(CalendarDays),
    },
    ...(hours ? [{ label: text.form.hours, value: hours, picture: pictureOf(Clock) }] : []),
    ...(nanny
      ? [
          {
            label: text.form.nanny,
            value: <PersonLink kind="nanny" {...nanny} />,
            picture: <Avatar {...nanny} />,
          },
        ]
      : []),
  ];
  return (
    <ul className="flex flex-col gap-4">
      {facts.map(({ label, value, picture }) => (
        <li key={label} className="flex items-center gap-3">
          {picture}
          <div className="min-w-0">
            <p className="text-sm text-quiet">{label}</p>
            <p className="font-semibold">{value}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
