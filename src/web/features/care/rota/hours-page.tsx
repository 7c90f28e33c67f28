import { useText } from './messages/index.ts';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useAddressMonth, useAddressValue } from '#web/lib/address-bar.ts';
import { toHours } from '#contract/hours.ts';
import { leaveNames } from '#contract/features/people/nannies/wording.ts';
import { hoursKeys, hoursTitles, signedDuration } from '#contract/features/care/rota/wording.ts';
import { follows } from '#web/lib/live.ts';
import { capitalise } from '#contract/format.ts';
import { api } from './api.ts';
import { RotaFrame } from './frame.tsx';
import type { PersonHours } from '#contract/features/care/rota/endpoints.ts';
import { MonthStepper } from '#web/ui/month-stepper.tsx';
import { Loaded } from '#web/ui/states.tsx';
import type { Language } from '#contract/language.ts';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { type Column, DataTable } from '#web/ui/data-table.tsx';
import { Badge } from '#web/ui/badge.tsx';

type Figures = Pick<PersonHours, (typeof hoursKeys)[number]>;

function timeColumn<Key extends keyof Figures | 'runningBalance'>(
  key: Key,
  language: Language,
): Column<Record<Key, number>> {
  return {
    key,
    label: hoursTitles[language][key],
    isNumber: true,
    value: (row) => toHours(row[key]),
    cell: (row) => signedDuration(row[key]),
  };
}

function Days({ person }: { person: PersonHours }) {
  const text = useText();
  const format = useFormat();
  const language = useLanguage();
  const rows = person.days.map((day) => ({ ...day, id: day.date }));
  const columns: Column<(typeof rows)[number]>[] = [
    {
      key: 'date',
      label: text.day,
      value: ({ date }) => date,
      cell: ({ date }) => capitalise(format.day(date)),
    },
    {
      key: 'clocked',
      label: text.hours.clocked,
      value: ({ clocked, away }) =>
        [clocked, away && (away === 'closed' ? text.hours.closed : leaveNames[language][away])]
          .filter(Boolean)
          .join(' · '),
    },
    ...hoursKeys.map((key) => timeColumn(key, language)),
  ];
  return (
    <>
      <h2 className="text-lg font-bold">{person.name}</h2>
      <DataTable label={person.name} {...{ rows, columns }} />
    </>
  );
}

function MonthHours() {
  const all = useText();
  const language = useLanguage();
  const { today, nannyId } = useMe();
  const text = all.hours;
  const [month, setMonth] = useAddressMonth();
  const [chosenId, choose] = useAddressValue('person');
  const query = useQuery({
    ...api.query('GET /api/rota/hours', { month }),
    meta: follows('rota', 'staffing'),
  });
  const columns: Column<PersonHours>[] = [
    {
      key: 'name',
      label: all.person,
      value: ({ name }) => name,
      cell: ({ id, name, openShifts }) => (
        <span className="flex flex-wrap items-center gap-2">
          <button
            type="button"
            className="min-h-6 text-left font-semibold underline decoration-edge underline-offset-4"
            onClick={() => choose(id)}
          >
            {name}
          </button>
          {openShifts > 0 && <Badge tone="warn">{text.open(openShifts)}</Badge>}
        </span>
      ),
    },
    ...([...hoursKeys, 'runningBalance'] as const).map((key) => timeColumn(key, language)),
  ];
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <MonthStepper month={month} today={today} onChange={setMonth} />
        <div className="flex flex-wrap gap-2">
          {(['xlsx', 'csv', 'pdf'] as const).map((format) => (
            <DownloadButton
              key={format}
              download={() => api.download('GET /api/rota/hours/file', { month, format })}
            >
              {format === 'pdf' ? text.sheets : format.toUpperCase()}
            </DownloadButton>
          ))}
        </div>
      </div>
      <p className="text-sm text-quiet">{text.hint}</p>
      <Loaded query={query}>
        {(people) => (
          <>
            <DataTable label={text.title} rows={people} columns={columns} />
            {people
              .filter(({ id }) => id === (chosenId || nannyId))
              .map((person) => (
                <Days key={person.id} person={person} />
              ))}
          </>
        )}
      </Loaded>
    </>
  );
}

export default function HoursPage() {
  const text = useText().hours;
  return (
    <RotaFrame title={useMe().managesCare ? text.title : text.ownTitle}>
      <MonthHours />
    </RotaFrame>
  );
}
