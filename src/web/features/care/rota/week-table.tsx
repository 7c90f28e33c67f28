import { useText } from './messages/index.ts';
import { useFormat } from '#web/lib/language.ts';
import { spansText } from '#contract/hours.ts';
import { pastels } from '#web/ui/pastels.ts';
import { groupBy } from '#contract/lists.ts';
import { durationText } from '#contract/features/care/staffing/rules.ts';
import { classes } from '#web/ui/classes.ts';
import { cellOf, workedMinutes, daysOfWeek } from '#contract/features/care/rota/rules.ts';
import { capitalise } from '#contract/format.ts';
import type { SectionLabel } from '#contract/features/people/sections/endpoints.ts';
import type { RotaShift } from '#contract/features/care/rota/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { type Day, isWorkday } from '#contract/days.ts';

interface WeekTableProps {
  week: Day;
  sections: SectionLabel[];
  people: (Named & { awayOn: Day[]; dueMinutes?: number | null })[];
  shifts: Omit<RotaShift, 'isPinned'>[];
}

/** The whole week at a glance, and on paper. */
export function WeekTable({ week, sections, people, shifts }: WeekTableProps) {
  const text = useText();
  const format = useFormat();
  const dates = daysOfWeek(week).filter(
    (date) => isWorkday(date) || shifts.some((shift) => shift.date === date),
  );
  const byCell = groupBy(shifts, cellOf);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
    <section aria-label={text.wholeWeek} tabIndex={0} className="card overflow-x-auto">
      <table className="w-full text-left text-sm tabular-nums">
        <thead>
          <tr className="*:px-2 *:py-3">
            <th className="sticky left-0 bg-surface pl-4!">{text.person}</th>
            {dates.map((date) => (
              <th key={date}>
                {capitalise(format.shortWeekday(date))} {Number(date.slice(8))}
              </th>
            ))}
            <th>{text.total}</th>
          </tr>
        </thead>
        <tbody>
          {people.map(({ id, name, awayOn, dueMinutes }) => (
            <tr key={id} className="border-t align-top *:px-2 *:py-1.5">
              <th scope="row" className="sticky left-0 bg-surface pl-4! font-semibold">
                {name}
              </th>
              {dates.map((date) => (
                <td key={date} className="whitespace-nowrap">
                  {awayOn.includes(date) && <span className="text-quiet">{text.away}</span>}
                  {byCell.get(cellOf({ nannyId: id, date }))?.map((shift) => {
                    const section = sections.find((it) => it.id === shift.sectionId);
                    return (
                      <p
                        key={shift.start}
                        className={classes(
                          'rounded-lg px-2 py-0.5 font-semibold',
                          section ? pastels[section.color] : 'bg-sunken',
                        )}
                      >
                        {spansText([shift])}
                        <span className="block text-xs font-normal">
                          {[section?.name, shift.breaks[0] && text.breakAt(shift.breaks[0].start)]
                            .filter(Boolean)
                            .join(' · ')}
                        </span>
                      </p>
                    );
                  })}
                </td>
              ))}
              <td className="whitespace-nowrap">
                {durationText(workedMinutes(shifts.filter(({ nannyId }) => nannyId === id)))}
                {typeof dueMinutes === 'number' && (
                  <span className="block text-xs text-quiet">/ {durationText(dueMinutes)}</span>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
