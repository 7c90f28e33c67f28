import { yearOf } from '#contract/days.ts';
import { useText } from './messages/index.ts';
import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearchParams } from 'react-router';
import { useMe } from '#web/lib/session.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { YearStepper, useAddressYear } from '#web/ui/year-stepper.tsx';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { MoneyPage } from '#web/features/money/shared/money-page.tsx';
import { Landmark, LockKeyhole } from 'lucide-react';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { Details } from './details.tsx';
import {
  type DeclaredField,
  declarationWords,
  fieldsOf,
} from '#contract/features/money/declarations/wording.ts';
import { type DeclarationKind, declarationKinds } from '#contract/features/money/declarations/rules.ts';
import { DataTable } from '#web/ui/data-table.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import type { ChildTally, YearDeclaration } from '#contract/features/money/declarations/endpoints.ts';
import { Caveats } from './caveats.tsx';
import { Button } from '#web/ui/button.tsx';

type Which = { year: number; kind?: DeclarationKind; filedId?: string };

function Fields({ declaration }: { declaration: YearDeclaration }) {
  const [, open] = useAddressValue('figure', { replace: true });
  const navigate = useNavigate();
  const isTerm = (key: DeclaredField) => key === 'mealsAndNappies' || key === 'teachingDays';
  return (
    <ul className="grid grid-cols-2 gap-2 sm:gap-3 lg:grid-cols-4">
      {fieldsOf(declaration, useLanguage()).map(({ key, label, written }) => (
        <li key={key} className="grid">
          <button
            type="button"
            className="card flex min-w-0 flex-col justify-between gap-1 px-3 py-3 text-left hover:border-brand sm:px-4"
            onClick={() =>
              isTerm(key) ? void navigate(`/caf/funding?year=${declaration.year}&edit=terms`) : open(key)
            }
          >
            <span className="text-sm font-medium text-quiet">{label}</span>{' '}
            <span className="text-lg font-bold tabular-nums sm:text-2xl">{written}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function ChildTable({ label, rows }: { label: string; rows: ChildTally[] }) {
  const words = declarationWords[useLanguage()];
  const format = useFormat();
  const [, open] = useAddressValue('child', { replace: true });
  return (
    <DataTable
      label={label}
      rows={rows.map((row) => ({ ...row, id: row.child.id }))}
      columns={[
        {
          key: 'name',
          label: words.child,
          value: ({ child }) => child.name,
          cell: ({ child }) => (
            <button type="button" className="link min-h-9 text-left" onClick={() => open(child.id)}>
              {child.name}
            </button>
          ),
        },
        ...(['billedHours', 'attendedHours', 'amount'] as const).map((key) => ({
          key,
          label: words.fields[key],
          isNumber: true,
          value: (row: ChildTally) => row[key],
          cell: (row: ChildTally) => (key === 'amount' ? format.money(row.amount) : format.number(row[key])),
        })),
      ]}
    />
  );
}

function Figures({
  declaration,
  which,
  onFiled,
}: {
  declaration: YearDeclaration;
  which: Which;
  onFiled: (id: string) => void;
}) {
  const text = useText();
  const words = declarationWords[useLanguage()];
  const { today } = useMe();
  // What is kept is what was on screen when the button was pressed.
  const [filing, setFiling] = useState<YearDeclaration>();
  const { year, kind, filedOn, children, apart } = declaration;
  if (children.length + apart.length === 0) return <EmptyState icon={Landmark} title={text.empty(year)} />;

  async function file({ fingerprint }: YearDeclaration) {
    const { id } = await api.call('POST /api/allowances/declarations/{year}', { year, kind, fingerprint });
    toast(text.filed);
    return () => onFiled(id);
  }

  return (
    <>
      <Caveats caveats={declaration.caveats} />
      <Fields declaration={declaration} />
      <p className="text-sm text-quiet">
        {filedOn ? text.kept : kind === 'actual' ? text.actualOnly : text.projected} {words.unconfirmed}
      </p>
      <div className="flex flex-wrap gap-2 max-sm:*:grow print:hidden">
        {!filedOn && (kind !== 'actual' || year < yearOf(today)) && (
          <Button variant="primary" icon={LockKeyhole} onClick={() => setFiling(declaration)}>
            {text.file}
          </Button>
        )}
        <DownloadButton download={() => api.download('GET /api/allowances/declarations/{year}/xlsx', which)}>
          Excel
        </DownloadButton>
        <DownloadButton download={() => api.download('GET /api/allowances/declarations/{year}/pdf', which)}>
          PDF
        </DownloadButton>
        <DownloadButton download={() => api.download('GET /api/allowances/activity/{year}/pdf', { year })}>
          {text.activity}
        </DownloadButton>
      </div>
      {children.length > 0 && <ChildTable label={words.byChild} rows={children} />}
      {apart.length > 0 && (
        <section className="flex flex-col gap-2">
          <h2 className="text-lg font-bold">{words.apart}</h2>
          <p className="text-sm text-quiet">{text.apartHint}</p>
          <ChildTable label={words.apart} rows={apart} />
        </section>
      )}
      <Details declaration={declaration} />
      {filing && (
        <ConfirmDialog
          title={`${words.kinds[kind]} ${year}`}
          submitLabel={text.file}
          onConfirm={() => file(filing)}
          onClose={() => setFiling(undefined)}
        >
          <p>{text.fileHint}</p>
          <Caveats caveats={filing.caveats} />
        </ConfirmDialog>
      )}
    </>
  );
}

function Declaration() {
  const text = useText();
  const words = declarationWords[useLanguage()];
  const format = useFormat();
  const { today } = useMe();
  const [year] = useAddressYear();
  const [, setAddress] = useSearchParams();
  const [chosen, choose] = useAddressValue('version');
  const usual = year < yearOf(today) ? 'actual' : year > yearOf(today) ? 'forecast' : 'update';
  const version = chosen || usual;
  const kind = declarationKinds.find((it) => it === version);
  const which = kind ? { year, kind } : { year, filedId: version };
  const query = useQuery(api.query('GET /api/allowances/declarations/{year}', which));
  const options = [
    ...declarationKinds.map((value) => ({ value, label: words.kinds[value] })),
    ...(query.data?.filed ?? []).map((it) => ({
      value: it.id,
      label: text.filedOn(words.kinds[it.kind], format.date(it.filedOn)),
    })),
  ];
  return (
    <>
      <div className="flex flex-wrap items-end gap-2 max-sm:*:grow">
        <YearStepper year={year} onChange={(next) => setAddress({ year: String(next) })} />
        <SelectField label={text.version} hideLabel options={options} value={version} onChange={choose} />
      </div>
      <Loaded query={query} skeleton={<Skeleton className="h-160" />}>
        {(declaration) => <Figures declaration={declaration} which={which} onFiled={choose} />}
      </Loaded>
    </>
  );
}

export default function DeclarationPage() {
  return (
    <MoneyPage title={declarationWords[useLanguage()].title} subtitle={useText().subtitle}>
      <Declaration />
    </MoneyPage>
  );
}
