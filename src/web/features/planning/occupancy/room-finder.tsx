import { useQuery } from '@tanstack/react-query';
import { FileSignature } from 'lucide-react';
import { useState } from 'react';
import { isDay, type Day } from '#contract/days.ts';
import type { Offer, Room } from '#contract/features/planning/occupancy/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { capitalise } from '#contract/format.ts';
import { dayOfWeekday, spansText, type Span } from '#contract/hours.ts';
import { usualHours } from '#web/features/planning/shared/span-fields.tsx';
import { WeekdayChips } from '#web/features/planning/shared/weekday-chips.tsx';
import { messageOf } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { useSettled } from '#web/lib/use-settled.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { optionsOf, SelectField } from '#web/ui/choice-fields.tsx';
import { classes } from '#web/ui/classes.ts';
import { FieldRow } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Section } from '#web/ui/page.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { api, bookingTopics } from './api.ts';
import { useText } from './messages/index.ts';

function contractAddress({ weekdays, hours, firstDate, sectionId }: Offer, open: Span): string {
  const isUsualOpen = open.start <= usualHours.start && usualHours.end <= open.end;
  const terms = {
    add: '1',
    firstDay: firstDate,
    weekdays: weekdays.join(''),
    ...(hours ?? (isUsualOpen ? usualHours : open)),
    ...(sectionId && { sectionId }),
  };
  return `/contracts?${new URLSearchParams(terms).toString()}`;
}

function Verdict({
  room: { isFree, offer, alternatives, closedWeekdays, obstacle, openingHours },
  sections,
}: {
  room: Room;
  sections: Named[];
}) {
  const text = useText().room;
  const format = useFormat();
  const { managesMoney } = useMe();
  const dayText = (day: Day) => `${format.weekday(day)} ${format.longDate(day)}`;
  const daysText = (weekdays: number[]) =>
    format.list(weekdays.map((weekday) => format.weekday(dayOfWeekday(weekday))));
  const termsText = ({ weekdays, hours, sectionId }: Offer) =>
    [
      capitalise(daysText(weekdays)),
      hours && spansText([hours]),
      sections.find(({ id }) => id === sectionId)?.name,
    ]
      .filter(Boolean)
      .join(' · ');

  function caution({ firstDate, firstDateIfRenewed: later }: Offer) {
    if (later === firstDate) return null;
    return (
      <p className="text-sm text-warn">
        {later ? text.ifRenewed(format.longDate(later)) : text.neverIfRenewed}
      </p>
    );
  }

  if (closedWeekdays.length > 0)
    return <p className="text-lg font-bold">{text.notOpen(daysText(closedWeekdays))}</p>;
  if (obstacle)
    return (
      <p className="text-lg font-bold">{obstacle === 'no_section' ? text.noSection : text.outsideHours}</p>
    );
  return (
    <>
      <p className={classes('text-xl leading-snug font-bold', isFree && 'text-good')}>
        {offer ? text[isFree ? 'yes' : 'later'](dayText(offer.firstDate)) : text.never}
      </p>
      {offer && <p className="text-[15px] text-quiet">{termsText(offer)}</p>}
      {offer && caution(offer)}
      {offer && managesMoney && (
        <ButtonLink variant="primary" icon={FileSignature} to={contractAddress(offer, openingHours)}>
          {text.sign}
        </ButtonLink>
      )}
      {alternatives.length > 0 && (
        <h3 className="mt-2 text-sm font-semibold text-quiet">{text.alternatives}</h3>
      )}
      <ul className="w-full divide-y empty:hidden">
        {alternatives.map((other) => (
          <li key={termsText(other)} className="flex items-center justify-between gap-2 py-2">
            <div>
              <p>
                <strong className="font-semibold">{termsText(other)}</strong>,{' '}
                {text.since(format.longDate(other.firstDate))}
              </p>
              {caution(other)}
            </div>
            {managesMoney && (
              <ButtonLink
                variant="quiet"
                icon={FileSignature}
                aria-label={`${text.sign} · ${termsText(other)}`}
                to={contractAddress(other, openingHours)}
              />
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

export function RoomFinder({ sections }: { sections: Named[] }) {
  const text = useText().room;
  const ui = useUiText();
  const { today } = useMe();
  const [values, setValues] = useState({
    weekdays: [] as number[],
    from: String(today),
    months: '6',
    start: '',
    end: '',
    sectionId: '',
    birthDate: '',
  });
  const field = <Name extends keyof typeof values>(name: Name) => ({
    value: values[name],
    onChange: (value: (typeof values)[Name]) => setValues((others) => ({ ...others, [name]: value })),
  });

  const asked = useSettled(values);
  const hasDays =
    asked.weekdays.length > 0 && isDay(asked.from) && Boolean(asked.start) === Boolean(asked.end);
  const enabled = hasDays && (sections.length === 0 || asked.sectionId !== '' || isDay(asked.birthDate));
  const query = useQuery({
    ...api.query('GET /api/occupancy/room', { ...asked, months: Number(asked.months) }),
    enabled,
    meta: bookingTopics,
  });
  const waiting = enabled ? ui.loading : hasDays ? text.needsSection : text.incomplete;

  return (
    <Section title={text.title}>
      <div className="grid gap-5 lg:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-4">
          <WeekdayChips label={text.weekdays} {...field('weekdays')} />
          <FieldRow>
            <TextField label={text.from} type="date" {...field('from')} />
            <SelectField
              label={text.months}
              options={[1, 3, 6, 9, 12].map((count) => ({
                value: String(count),
                label: text.duration(count),
              }))}
              {...field('months')}
            />
          </FieldRow>
          {sections.length > 0 && (
            <FieldRow>
              <SelectField
                label={text.section}
                placeholder={text.byAge}
                options={optionsOf(sections)}
                {...field('sectionId')}
              />
              {!values.sectionId && <TextField label={text.birthDate} type="date" {...field('birthDate')} />}
            </FieldRow>
          )}
          <FieldRow>
            <TextField label={text.start} type="time" optional {...field('start')} />
            <TextField label={text.end} type="time" optional {...field('end')} />
          </FieldRow>
        </div>
        <div
          aria-live="polite"
          aria-busy={query.isLoading || asked !== values}
          className="flex min-w-0 flex-col items-start gap-2 rounded-2xl bg-sunken/60 p-4"
        >
          {query.isError ? (
            <p className="text-bad">{messageOf(query.error)}</p>
          ) : enabled && query.data ? (
            <Verdict room={query.data} sections={sections} />
          ) : (
            <p className="text-quiet">{waiting}</p>
          )}
        </div>
      </div>
    </Section>
  );
}
