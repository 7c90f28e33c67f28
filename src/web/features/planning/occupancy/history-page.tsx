import { useQuery } from '@tanstack/react-query';
import { Printer, TriangleAlert } from 'lucide-react';
import { addDays, isDay, mondayOf } from '#contract/days.ts';
import type { RecordedDay, RecordedWeek } from '#contract/features/care/week/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { Page } from '#web/ui/page.tsx';
import { ReservedPage } from '#web/ui/reserved-page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function Peak({ peak, day: { places, peakLimit } }: { peak?: number; day: RecordedDay }) {
  const text = useText().history;
  const format = useFormat();
  if (peak === undefined) return '–';
  const figure = places ? `${peak} · ${format.percent(Math.round((100 * peak) / places))}` : peak;
  return peak > (peakLimit ?? peak) ? (
    <Badge tone="bad" icon={TriangleAlert}>
      {figure}
      <span className="sr-only">, {text.over}</span>
    </Badge>
  ) : (
    figure
  );
}

function RatioCell({ ratio, real, missingDepartures }: RecordedDay) {
  const text = useText().history;
  if (!real) return '–';
  return (
    <div className="flex flex-wrap items-center gap-x-2">
      {!ratio && <span className="text-quiet">{text.noShifts}</span>}
      {ratio &&
        (ratio.shortMinutes > 0 ? (
          <Badge tone="bad" icon={TriangleAlert}>
            {text.short(ratio.shortMinutes)}
          </Badge>
        ) : (
          <Badge tone="good">{text.met}</Badge>
        ))}
      {ratio && (
        <span className="text-quiet">
          {text.moment(ratio.time, ratio.adults, ratio.requiredAdults, ratio.children)}
        </span>
      )}
      {missingDepartures > 0 && <Badge tone="warn">{text.missing(missingDepartures)}</Badge>}
    </div>
  );
}

function WeekRecord({ monday, offeredHours, plannedHours, realHours, days }: RecordedWeek) {
  const text = useText().history;
  const format = useFormat();
  const title = text.weekOf(format.longDate(monday));

  function share(hours: number, word: (figure: string) => string) {
    const figure = `${format.number(Math.round(hours))} h`;
    if (!offeredHours) return <Badge>{word(figure)}</Badge>;
    const said = word(`${figure} · ${format.percent(Math.round((100 * hours) / offeredHours))}`);
    return hours > offeredHours ? (
      <Badge tone="bad" icon={TriangleAlert}>
        {said}, {text.over}
      </Badge>
    ) : (
      <Badge tone="good">{said}</Badge>
    );
  }

  return (
    <div className="card min-w-0 break-inside-avoid p-4 print:p-2">
      <div className="mb-2 flex flex-wrap items-center gap-2">
        <h2 className="mr-auto text-lg font-bold">{title}</h2>
        {offeredHours !== null && (
          <span className="text-sm text-quiet">{text.offered(format.number(offeredHours))}</span>
        )}
        {share(plannedHours, text.planned)}
        {realHours !== null && share(realHours, text.real)}
      </div>
      {days.length === 0 ? (
        <p className="text-quiet">{text.empty}</p>
      ) : (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, which a keyboard must be able to do
        <section aria-label={title} tabIndex={0} className="relative overflow-x-auto">
          <table className="w-full min-w-200 text-left text-sm tabular-nums print:min-w-0 print:text-[11px]">
            <thead className="text-quiet">
              <tr>
                {[text.day, text.limit, text.plannedPeak, text.realPeak, text.realHours, text.ratio].map(
                  (heading) => (
                    <th key={heading} scope="col" className="w-[11%] pr-2 pb-1 font-medium last:w-auto">
                      {heading}
                    </th>
                  ),
                )}
              </tr>
            </thead>
            <tbody>
              {days.map((day) => (
                <tr key={day.date} className="border-t *:py-1.5 *:pr-2 print:*:py-0.5">
                  <th scope="row" className="font-semibold whitespace-nowrap">
                    {capitalise(format.shortWeekday(day.date))} {format.shortDay(day.date)}
                  </th>
                  <td>{day.places === null ? '–' : `${day.places} (${day.peakLimit})`}</td>
                  <td>
                    <Peak peak={day.planned.peak} day={day} />
                  </td>
                  <td>
                    <Peak peak={day.real?.peak} day={day} />
                  </td>
                  <td>{day.real ? format.number(Math.round(day.real.hours * 10) / 10) : '–'}</td>
                  <td>
                    <RatioCell {...day} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </div>
  );
}

export default function HistoryPage() {
  const texts = useText();
  const text = texts.history;
  const { today, managesCare } = useMe();
  const [askedStart, setStart] = useAddressValue('start', { replace: true });
  const [askedEnd, setEnd] = useAddressValue('end', { replace: true });
  const start = isDay(askedStart) ? askedStart : addDays(mondayOf(today), -21);
  const end = isDay(askedEnd) ? askedEnd : addDays(mondayOf(today), 6);
  const query = useQuery({
    ...api.query('GET /api/occupancy/history', { start, end }),
    enabled: managesCare,
    staleTime: 0,
  });
  if (!managesCare) return <ReservedPage title={text.title} reason={texts.reserved} />;

  return (
    <Page
      title={text.title}
      subtitle={text.subtitle}
      actions={
        <Button icon={Printer} disabled={!query.data} onClick={() => print()}>
          {text.print}
        </Button>
      }
    >
      <div className="max-w-md print:hidden">
        <FieldRow>
          <TextField label={text.start} type="date" value={askedStart || start} onChange={setStart} />
          <TextField label={text.end} type="date" value={askedEnd || end} onChange={setEnd} />
        </FieldRow>
      </div>
      <Loaded query={query} skeleton={<Skeleton className="h-64" count={2} />}>
        {(weeks) => (
          <div className="flex flex-col gap-4 print:block print:space-y-3">
            {weeks.map((week) => (
              <WeekRecord key={week.monday} {...week} />
            ))}
          </div>
        )}
      </Loaded>
      <p className="text-sm text-quiet">{text.method}</p>
    </Page>
  );
}
