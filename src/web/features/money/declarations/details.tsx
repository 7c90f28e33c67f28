import { useMe } from '#web/lib/session.ts';
import { useText } from './messages/index.ts';
import { useQuery } from '@tanstack/react-query';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useAction } from '#web/ui/use-action.ts';
import { ratioOf } from '#contract/features/money/declarations/rules.ts';
import { periodName } from '#contract/features/money/allowances/rules.ts';
import { declarationWords, fieldsOf } from '#contract/features/money/declarations/wording.ts';
import { capitalise } from '#contract/format.ts';
import { api } from './api.ts';
import { Switch } from '#web/ui/choice-fields.tsx';
import { type ReactNode, useState } from 'react';
import type { Month } from '#contract/days.ts';
import { Loaded } from '#web/ui/states.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import type { ChildTally, Tally, YearDeclaration } from '#contract/features/money/declarations/endpoints.ts';
import { ChevronDown } from 'lucide-react';
import { Badge } from '#web/ui/badge.tsx';

/* What is behind a figure: its months and children, then a child's months, then a month's days. */

function Line({ label, value, note }: { label: ReactNode; value: string; note?: string }) {
  return (
    <li className="flex min-h-11 flex-wrap items-center justify-between gap-x-4 py-1.5">
      <span className="font-medium">{label}</span> <span className="tabular-nums">{value}</span>
      {note && <span className="w-full text-sm text-quiet">{note}</span>}
    </li>
  );
}

function Days({ id, month }: { id: string; month: Month }) {
  const { days: text, hours } = useText();
  const format = useFormat();
  return (
    <Loaded query={useQuery(api.query('GET /api/children/{id}/declared-days/{month}', { id, month }))}>
      {(days) => (
        <ul className="mb-2 divide-y rounded-xl bg-sunken/60 px-3 text-sm">
          {days.length === 0 && <li className="py-2">{text.none}</li>}
          {days.map((day) => (
            <Line
              key={day.date}
              label={capitalise(format.day(day.date))}
              value={hours(format.number(day.attendedHours))}
              note={[
                ...day.stays.map(({ from, to }) => `${from}–${to ?? '?'}`),
                ...(['reserved', 'extra', 'deducted'] as const)
                  .filter((it) => day[`${it}Hours`] > 0)
                  .map((it) => text[it](format.number(day[`${it}Hours`]))),
              ].join(' · ')}
            />
          ))}
        </ul>
      )}
    </Loaded>
  );
}

function useSummary() {
  const text = useText();
  const format = useFormat();
  return ({ billedHours, attendedHours, amount }: Tally) =>
    text.summary(format.number(billedHours), format.number(attendedHours), format.money(amount));
}

function ChildDialog({
  declaration,
  row,
  onClose,
}: {
  declaration: YearDeclaration;
  row: ChildTally;
  onClose: () => void;
}) {
  const text = useText();
  const language = useLanguage();
  const summaryOf = useSummary();
  const [opened, open] = useState<Month>();
  const { id, name } = row.child;
  const disability = useAction((hasDisability: boolean) =>
    api.call('PUT /api/children/{id}/disability', { id, hasDisability }),
  );
  return (
    <Dialog title={name} subtitle={summaryOf(row)} onClose={onClose}>
      {row.hasDisability !== undefined && (
        <Switch
          label={text.disability}
          disabled={declaration.filedOn !== null}
          value={row.hasDisability}
          onChange={disability.run}
        />
      )}
      <ul className="divide-y border-y">
        {row.months.map(({ month, source, ...tally }) => (
          <li key={month}>
            <button
              type="button"
              className="flex w-full items-center gap-2 py-2 text-left"
              disabled={source === 'carried'}
              aria-expanded={month === opened}
              onClick={() => open(month === opened ? undefined : month)}
            >
              <span className="grow">
                <span className="font-medium">{periodName(month, declaration.carriedUntil, language)}</span>{' '}
                {source !== 'real' && <Badge>{declarationWords[language].sources[source]}</Badge>}
                <span className="block text-sm text-quiet">{summaryOf(tally)}</span>
              </span>
              {source !== 'carried' && <ChevronDown aria-hidden className="size-5 shrink-0 text-quiet" />}
            </button>
            {month === opened && <Days id={id} month={month} />}
          </li>
        ))}
      </ul>
      <p className="text-sm text-quiet">{text.days.live}</p>
    </Dialog>
  );
}

function FigureDialog({
  declaration,
  field,
  onChild,
  onClose,
}: {
  declaration: YearDeclaration;
  field: ReturnType<typeof fieldsOf>[number];
  onChild: (id: string) => void;
  onClose: () => void;
}) {
  const text = useText();
  const language = useLanguage();
  const format = useFormat();
  const words = declarationWords[language];
  const { key } = field;
  const isOpening = ['places', 'openDays', 'openHours', 'capacityHours'].includes(key);
  const { managesCare } = useMe();
  const children = declaration.children.filter(({ hasDisability }) => key !== 'disabled' || hasDisability);

  function valueOf(tally: Tally): string {
    if (key === 'amount') return format.money(tally.amount);
    if (key !== 'ratio')
      return text.hours(format.number(tally[key === 'attendedHours' ? key : 'billedHours']));
    const ratio = ratioOf(tally.billedHours, tally.attendedHours);
    return ratio === null ? '–' : text.funding.percent(format.number(ratio));
  }

  return (
    <Dialog title={field.label} subtitle={field.written} onClose={onClose}>
      {key !== 'enrolled' && key !== 'disabled' && (
        <ul aria-label={words.byMonth} className="divide-y">
          {declaration.months.map((row) => (
            <Line
              key={row.month}
              label={`${periodName(row.month, declaration.carriedUntil, language)} · ${words.sources[row.source]}`}
              value={
                isOpening
                  ? `${text.openDays(row.openDays)} · ${text.hours(format.number(row.openHours))}`
                  : valueOf(row)
              }
            />
          ))}
        </ul>
      )}
      {!isOpening && (
        <ul aria-label={words.byChild} className="divide-y border-t">
          {children.length === 0 && managesCare && <li className="py-2 text-quiet">{text.nobody}</li>}
          {children.map((row) => (
            <Line
              key={row.child.id}
              label={
                <button
                  type="button"
                  className="link min-h-9 text-left"
                  onClick={() => onChild(row.child.id)}
                >
                  {row.child.name}
                </button>
              }
              value={valueOf(row)}
            />
          ))}
        </ul>
      )}
    </Dialog>
  );
}

export function Details({ declaration }: { declaration: YearDeclaration }) {
  const [figure, setFigure] = useAddressValue('figure', { replace: true });
  const [childId, setChildId] = useAddressValue('child', { replace: true });
  const field = fieldsOf(declaration, useLanguage()).find(({ key }) => key === figure);
  const row = [...declaration.children, ...declaration.apart].find(({ child }) => child.id === childId);
  return (
    <>
      {field && (
        <FigureDialog
          declaration={declaration}
          field={field}
          onChild={setChildId}
          onClose={() => setFigure('')}
        />
      )}
      {row && <ChildDialog declaration={declaration} row={row} onClose={() => setChildId('')} />}
    </>
  );
}
