import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useText } from '../messages/index.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { momentsOf } from '#contract/features/care/rota/cover.ts';
import { leaveNames } from '#contract/features/people/nannies/wording.ts';
import { capitalise } from '#contract/format.ts';
import { type Span, commonSpans, minuteOfDay, timeOfMinute } from '#contract/hours.ts';
import { type Scale, ShiftBar, placeOn, timeWithinDay } from './shift-bar.tsx';
import type { RotaPerson, RotaShift, RotaWeek } from '#contract/features/care/rota/endpoints.ts';
import { Plus, UserX } from 'lucide-react';
import type { Named } from '#contract/fields.ts';
import { IconButton } from '#web/ui/button.tsx';
import type { Day } from '#contract/days.ts';
import { CoverRows } from './cover-rows.tsx';

interface DayBoardProps {
  rota: RotaWeek;
  date: Day;
  shifts: RotaShift[];
  onChange: (old: RotaShift, changed?: RotaShift) => void;
  /** A shift of the week, or one that is not in it yet. */
  onOpen: (shift: RotaShift) => void;
  onAway: (person: Named) => void;
}

/** The board's time scale, in whole hours. It is the same for each day of the week. */
function scaleOf(spans: Span[]): Scale {
  if (spans.length === 0) return [8 * 60, 18 * 60];
  const hours = spans.flatMap(({ start, end }) => [minuteOfDay(start) / 60, minuteOfDay(end) / 60]);
  return [60 * Math.floor(Math.min(...hours)), 60 * Math.ceil(Math.max(...hours))];
}

export function DayBoard({ rota, date, shifts, onChange, onOpen, onAway }: DayBoardProps) {
  const text = useText();
  const format = useFormat();
  const language = useLanguage();
  const { people, sections } = rota;
  const scale = scaleOf([...rota.open, ...rota.needs, ...shifts]);
  const shown = { start: timeOfMinute(scale[0]), end: timeWithinDay(scale[1]) };
  const todays = shifts.filter((shift) => shift.date === date);
  const homeOf = ({ id, sectionIds }: RotaPerson) =>
    todays.find(({ nannyId }) => nannyId === id)?.sectionId ?? sectionIds[0] ?? null;
  const groups = [...sections, undefined]
    .map((section) => ({
      section,
      members: people.filter((person) => homeOf(person) === (section?.id ?? null)),
    }))
    .filter(({ members }) => members.length > 0);

  function newShift(person: RotaPerson): RotaShift {
    const start =
      todays.findLast(({ nannyId }) => nannyId === person.id)?.end ??
      rota.open.find((span) => span.date === date)?.start ??
      shown.start;
    const hoursLater = (hours: number) => timeWithinDay(minuteOfDay(start) + hours * 60);
    return {
      nannyId: person.id,
      date,
      start,
      end: hoursLater(7.5),
      breaks: [{ start: hoursLater(4), end: hoursLater(4.5) }],
      sectionId: homeOf(person),
      isPinned: false,
    };
  }

  function rowOf(person: RotaPerson) {
    const { away, unavailable = [] } = person.days.find((day) => day.date === date) ?? {};
    const hers = todays.filter(({ nannyId }) => nannyId === person.id);
    return (
      <li key={person.id} className="flex min-h-11 border-t">
        <div className="sticky left-0 z-10 flex w-(--names) shrink-0 flex-wrap items-center justify-between bg-surface pl-3">
          <span className="min-w-0 flex-1 truncate text-sm font-semibold max-sm:basis-full max-sm:pt-1.5">
            <PersonLink kind="nanny" id={person.id} name={person.name} />
          </span>
          {!away && (
            <span className="flex">
              <IconButton
                icon={Plus}
                label={text.addShift(person.name)}
                onClick={() => onOpen(newShift(person))}
              />
              <IconButton icon={UserX} label={text.markAway(person.name)} onClick={() => onAway(person)} />
            </span>
          )}
        </div>
        <div
          className="relative grow bg-[linear-gradient(to_right,var(--color-line)_1px,transparent_1px)]"
          style={{ backgroundSize: `${6000 / (scale[1] - scale[0])}%` }}
        >
          {away && (
            <p className="flex h-full items-center bg-sunken px-3 text-sm text-quiet">
              {away === 'left' ? text.away : leaveNames[language][away]}
            </p>
          )}
          {!away &&
            commonSpans(unavailable, [shown]).map((span) => (
              <span key={span.start} style={placeOn(scale, span)} className="absolute inset-y-0 bg-sunken" />
            ))}
          {hers.map((shift, rank) => (
            // oxlint-disable-next-line react/no-array-index-key -- a bar keeps the focus while its times change
            <ShiftBar
              key={rank}
              {...{ shift, scale }}
              name={person.name}
              section={sections.find(({ id }) => id === shift.sectionId)}
              onChange={(changed) => onChange(shift, changed)}
              onOpen={() => onOpen(shift)}
            />
          ))}
        </div>
      </li>
    );
  }

  return (
    <section
      aria-label={capitalise(format.day(date))}
      className="card isolate overflow-x-auto pb-2 [--names:7rem] sm:[--names:13.5rem] print:hidden"
    >
      <div className="relative min-w-4xl pr-3">
        <div aria-hidden className="ml-(--names) flex pt-2 text-xs text-quiet tabular-nums">
          {Array.from({ length: (scale[1] - scale[0]) / 60 }, (_, hour) => (
            <span key={hour} className="flex-1">
              {timeOfMinute(scale[0] + 60 * hour)}
            </span>
          ))}
        </div>
        {groups.map(({ section, members }) => (
          <div key={section?.id ?? ''}>
            {sections.length > 0 && (
              <h3 className="sticky left-0 w-fit px-3 pt-2 pb-1 text-xs font-bold tracking-wide text-quiet uppercase">
                {section?.name ?? text.noSection}
              </h3>
            )}
            <ul>{members.map(rowOf)}</ul>
          </div>
        ))}
        <CoverRows
          moments={momentsOf(rota, todays).filter((moment) => moment.date === date)}
          {...{ sections, scale }}
        />
      </div>
    </section>
  );
}
