import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useFormat } from '#web/lib/language.ts';
import { useAddressChoice, useAddressValue } from '#web/lib/address-bar.ts';
import { useAction } from '#web/ui/use-action.ts';
import { matches } from '#contract/names.ts';
import { isLive } from '#contract/features/office/admissions/rules.ts';
import { api, applicationsQuery } from './api.ts';
import { StatusBadges, useScoring } from './standing.tsx';
import { SearchField } from '#web/ui/search-field.tsx';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { Plus, Upload, UserRoundPlus } from 'lucide-react';
import { ImportDialog } from './import-dialog.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import type { Day } from '#contract/days.ts';
import { Button } from '#web/ui/button.tsx';
import { ApplicationForm } from './application-form.tsx';
import { ApplicationDialog } from './application-dialog.tsx';
import type { Application } from '#contract/features/office/admissions/endpoints.ts';
import { AdmissionsPage } from './admissions-page.tsx';
import { useText } from './messages/index.ts';
import { type Column, DataTable } from '#web/ui/data-table.tsx';
import { useRequestWords } from './request/wording.ts';

const views = ['live', 'received', 'waiting', 'offered', 'ended'] as const;

const isIn = (view: (typeof views)[number], { status }: Application) =>
  view === status || view === (isLive(status) ? 'live' : 'ended');

function List({ all }: { all: Application[] }) {
  const text = useText();
  const format = useFormat();
  const words = useRequestWords();
  const scoringOf = useScoring();
  const [view, setView] = useAddressChoice('show', views);
  const [search, setSearch] = useAddressValue('search', { replace: true });
  const [openId, open] = useAddressValue('open', { replace: true });
  const keeping = useAction(async (ids: string[]) => {
    for (const id of ids)
      await api.call('PUT /api/applications/{id}/status', {
        id,
        status: 'waiting',
        was: { status: 'received' },
      });
  });
  const rows = all.filter(
    (it) => isIn(view, it) && matches(search, it.childName, ...it.guardians.map(({ name }) => name)),
  );
  const opened = all.find(({ id }) => id === openId);
  const nameOf = (name: (typeof views)[number]) =>
    name === 'live' || name === 'ended' ? text[name] : words.status(name);
  const dated = (
    key: 'birth' | 'from' | 'requestedOn',
    dayOf: (row: Application) => Day,
  ): Column<Application> => ({
    key,
    label: text.columns[key],
    value: (row) => format.date(dayOf(row)),
    rank: dayOf,
  });
  const columns: Column<Application>[] = [
    {
      key: 'child',
      label: text.columns.child,
      value: (row) => row.childName,
      cell: (row) => (
        <button type="button" className="name-link text-left" onClick={() => open(row.id)}>
          {row.childName}
        </button>
      ),
    },
    {
      key: 'status',
      label: text.columns.status,
      value: (row) => words.status(row.status),
      cell: (row) => (
        <div className="whitespace-nowrap">
          <StatusBadges application={row} />
        </div>
      ),
    },
    dated('birth', (row) => row.birthDate),
    dated('from', (row) => row.from),
    { key: 'hours', label: text.columns.hours, value: words.hours },
    {
      key: 'score',
      label: text.columns.score,
      isNumber: true,
      value: (row) => row.score,
      cell: (row) => <span title={scoringOf(row)}>{row.score}</span>,
    },
    { key: 'level', label: text.columns.level, isNumber: true, value: (row) => row.level },
    dated('requestedOn', (row) => row.requestedOn),
  ];

  function actions(selected: Application[]) {
    const ids = selected.filter(({ status }) => status === 'received').map(({ id }) => id);
    return (
      ids.length > 0 && (
        <Button variant="quiet" busy={keeping.busy} onClick={() => keeping.run(ids)}>
          {text.actions.keep}
        </Button>
      )
    );
  }

  return (
    <>
      <div className="flex flex-wrap gap-3 print:hidden">
        <SearchField label={text.search} className="grow basis-56" value={search} onChange={setSearch} />
        <RadioChips
          label={text.show}
          hideLabel
          options={views.map((value) => ({
            value,
            label: `${nameOf(value)} (${all.filter((it) => isIn(value, it)).length})`,
          }))}
          value={view}
          onChange={setView}
        />
      </div>
      {rows.length > 0 ? (
        <DataTable label={text.tabs.list} {...{ rows, columns, actions }} />
      ) : (
        <p className="text-quiet">{text.noMatch}</p>
      )}
      {opened && (
        <ApplicationDialog
          application={opened}
          siblings={all.filter((it) => it !== opened && it.familyId === opened.familyId)}
          onClose={() => open('')}
        />
      )}
    </>
  );
}

function Requests() {
  const text = useText();
  return (
    <Loaded query={useQuery(applicationsQuery)}>
      {(all) =>
        all.length > 0 ? (
          <List all={all} />
        ) : (
          <EmptyState icon={UserRoundPlus} title={text.none} text={text.noneHint} />
        )
      }
    </Loaded>
  );
}

export default function ListPage() {
  const text = useText();
  const [opened, open] = useState<'add' | 'import'>();
  const close = () => open(undefined);
  const actions = (
    <>
      <Button icon={Upload} onClick={() => open('import')}>
        {text.import.open}
      </Button>
      <Button variant="primary" icon={Plus} onClick={() => open('add')}>
        {text.add}
      </Button>
    </>
  );
  return (
    <AdmissionsPage tab="list" actions={actions}>
      <Requests />
      {opened === 'add' && <ApplicationForm onClose={close} />}
      {opened === 'import' && <ImportDialog onClose={close} />}
    </AdmissionsPage>
  );
}
