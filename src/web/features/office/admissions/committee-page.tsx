import { useState } from 'react';
import { useScoring } from './standing.tsx';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useFormat } from '#web/lib/language.ts';
import { useForm } from '#web/ui/use-form.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { committeeDecisions } from '#contract/features/office/admissions/rules.ts';
import { api, applicationsQuery } from './api.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { type Day, isDay, monthOf } from '#contract/days.ts';
import { Checkbox, RadioChips } from '#web/ui/choice-fields.tsx';
import { Button } from '#web/ui/button.tsx';
import type { Application } from '#contract/features/office/admissions/endpoints.ts';
import { AdmissionsPage } from './admissions-page.tsx';
import { useText } from './messages/index.ts';
import { type Column, DataTable } from '#web/ui/data-table.tsx';
import { useRequestWords } from './request/wording.ts';

function DecisionDialog({
  application: { id, decision },
  title,
  date,
  onClose,
}: {
  application: Application;
  title: string;
  date: Day;
  onClose: () => void;
}) {
  const text = useText();
  const standing = decision?.date === date ? decision : undefined;
  const form = useForm({
    initial: { outcome: standing?.outcome ?? 'place', note: standing?.note ?? '' },
    submit: (values) =>
      api.call('POST /api/applications/{id}/decisions', { id, date, ...values }).then(() => onClose),
  });
  return (
    <FormDialog title={text.columns.decision} subtitle={title} form={form} onClose={onClose}>
      <RadioChips
        label={text.columns.decision}
        hideLabel
        options={committeeDecisions.map((value) => ({ value, label: text.decisions[value] }))}
        {...form.field('outcome')}
      />
      {form.values.outcome === 'refuse' && <Notice tone="warn">{text.questions.decline}</Notice>}
      <TextField label={text.columns.note} optional maxLength={500} {...form.field('note')} />
    </FormDialog>
  );
}

function Sitting({ all }: { all: Application[] }) {
  const text = useText();
  const format = useFormat();
  const words = useRequestWords();
  const scoringOf = useScoring();
  const { today } = useMe();
  const [names, setNames] = useAddressValue('names', { replace: true });
  const [addressed, setDate] = useAddressValue('date', { replace: true });
  const [decided, decide] = useState<Application>();
  const date = isDay(addressed) ? addressed : today;
  const isNamed = names === 'yes';
  const rows = all
    .filter(({ status, decision }) => status === 'waiting' || decision?.date === date)
    .toSorted((a, b) => b.level - a.level);
  const titleOf = (row: Application) => (isNamed ? row.childName : `${text.columns.number} ${row.number}`);
  const columns: (Column<Application> | false)[] = [
    { key: 'number', label: text.columns.number, value: (row) => row.number },
    isNamed && { key: 'child', label: text.columns.child, value: (row) => row.childName },
    {
      key: 'birth',
      label: text.columns.birth,
      value: (row) => format.month(monthOf(row.birthDate)),
      rank: (row) => row.birthDate,
    },
    { key: 'from', label: text.columns.from, value: (row) => format.date(row.from), rank: (row) => row.from },
    { key: 'hours', label: text.columns.hours, value: words.hours },
    {
      key: 'score',
      label: text.columns.score,
      value: (row) => [row.score, scoringOf(row)].filter((part) => part !== '').join(' = '),
      rank: (row) => row.score,
    },
    { key: 'level', label: text.columns.level, isNumber: true, value: (row) => row.level },
    // A note may name someone.
    {
      key: 'decision',
      label: text.columns.decision,
      value: ({ decision }) =>
        decision &&
        [
          text.decisions[decision.outcome],
          decision.date !== date && format.date(decision.date),
          isNamed && decision.note,
        ]
          .filter(Boolean)
          .join(' · '),
    },
  ];

  return (
    <>
      <p className="text-quiet print:hidden">{text.committee.hint}</p>
      <p className="hidden font-semibold print:block">
        {text.tabs.committee}, {format.longDate(date)}
      </p>
      <div className="flex flex-wrap items-end gap-x-6 gap-y-2 print:hidden">
        <TextField label={text.committee.date} type="date" max={today} value={date} onChange={setDate} />
        <Checkbox
          label={text.committee.withNames}
          value={isNamed}
          onChange={(isOn) => setNames(isOn ? 'yes' : '')}
        />
      </div>
      <DataTable
        label={text.tabs.committee}
        {...{ rows, columns }}
        rowActions={(row) => (
          <Button
            variant="quiet"
            aria-label={`${text.committee.decide}, ${titleOf(row)}`}
            onClick={() => decide(row)}
          >
            {text.committee.decide}
          </Button>
        )}
      />
      {decided && (
        <DecisionDialog
          application={decided}
          title={titleOf(decided)}
          date={date}
          onClose={() => decide(undefined)}
        />
      )}
    </>
  );
}

const Committee = () => <Loaded query={useQuery(applicationsQuery)}>{(all) => <Sitting all={all} />}</Loaded>;

export default function CommitteePage() {
  return (
    <AdmissionsPage tab="committee">
      <Committee />
    </AdmissionsPage>
  );
}
