import { spansText } from '#contract/hours.ts';
import { useText } from './messages/index.ts';
import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { rotaPath, daysOfWeek } from '#contract/features/care/rota/rules.ts';
import { publishedQuery } from './api.ts';
import { classes } from '#web/ui/classes.ts';
import { capitalise } from '#contract/format.ts';
import { WeekStepper } from '#web/features/planning/shared/week-stepper.tsx';
import { Section } from '#web/ui/page.tsx';
import { type Day, isWorkday, mondayOf } from '#contract/days.ts';
import { ButtonLink } from '#web/ui/button.tsx';

/** Her published week. It shows nothing in a centre that does not use the rota. */
export function OwnShifts({ week: chosen }: { week?: Day }) {
  const text = useText();
  const format = useFormat();
  const { nannyId, today, center } = useMe();
  const [stepped, setStepped] = useState(mondayOf(today));
  const week = chosen ?? stepped;
  const { data } = useQuery(publishedQuery(week));
  const me = data?.people.find(({ id }) => id === nannyId);
  if (!nannyId || (!center.modules.includes('rota') && !data?.isPublished && week === mondayOf(today)))
    return null;
  const days = daysOfWeek(week)
    .map((date) => ({
      date,
      hers: data?.shifts.filter((shift) => shift.nannyId === nannyId && shift.date === date) ?? [],
    }))
    .filter(({ date, hers }) => isWorkday(date) || hers.length > 0);
  const all = !chosen && (
    <ButtonLink variant="quiet" to={`${rotaPath}?week=${week}`}>
      {text.wholeTeam}
    </ButtonLink>
  );
  return (
    <Section title={text.mine} actions={all}>
      {!chosen && <WeekStepper monday={week} onChange={(day) => setStepped(mondayOf(day))} />}
      {data && !data.isPublished && <p className="text-quiet">{text.notPublished}</p>}
      {data?.isPublished && (
        <ul className="divide-y">
          {days.map(({ date, hers }) => (
            <li key={date} className="flex gap-3 py-2">
              <span className={classes('w-18 shrink-0 font-semibold', date === today && 'text-brand')}>
                {capitalise(format.shortWeekday(date))} {Number(date.slice(8))}
              </span>
              {hers.length === 0 && (
                <span className="text-quiet">{me?.awayOn.includes(date) ? text.away : text.off}</span>
              )}
              <div className="tabular-nums">
                {hers.map((shift) => (
                  <p key={shift.start}>
                    <b>{spansText([shift])}</b>{' '}
                    <span className="block text-sm text-quiet">
                      {[
                        data.sections.find(({ id }) => id === shift.sectionId)?.name,
                        shift.breaks.length > 0 && text.breakAt(spansText(shift.breaks)),
                      ]
                        .filter(Boolean)
                        .join(' · ')}
                    </span>
                  </p>
                ))}
              </div>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
