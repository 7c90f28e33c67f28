import { useText } from './messages/index.ts';
import { useState } from 'react';
import { useMoneyText } from '#web/features/money/shared/messages/index.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useAddressChoice } from '#web/lib/address-bar.ts';
import { periodName } from '#contract/features/money/allowances/rules.ts';
import { needsTotals } from '#contract/features/money/takeover/rules.ts';
import { RadioChips } from '#web/ui/choice-fields.tsx';
import { Pencil } from 'lucide-react';
import type { Month } from '#contract/days.ts';
import { IconButton } from '#web/ui/button.tsx';
import { type Euros, sumEuros } from '#contract/money.ts';
import { type Column, DataTable } from '#web/ui/data-table.tsx';
import type { CarriedContract, Takeover, YearTotals } from '#contract/features/money/takeover/endpoints.ts';
import { BalanceDialog, InstalmentsDialog, TotalsDialog } from './figure-dialogs.tsx';
import { Badge } from '#web/ui/badge.tsx';

const views = ['balances', 'totals', 'instalments'] as const;

interface TableProps {
  takeover: Takeover;
  until: Month;
}

function useColumns<Row>() {
  const { editOf } = useText();
  const format = useFormat();
  return {
    money: (key: string, label: string, value: (row: Row) => Euros): Column<Row> => ({
      key,
      label,
      value,
      isNumber: true,
      cell: (row) => format.money(value(row)),
    }),
    hours: (key: string, label: string, value: (row: Row) => number): Column<Row> => ({
      key,
      label,
      value,
      isNumber: true,
      cell: (row) => format.number(value(row)),
    }),
    edit: (name: string, onClick: () => void) => (
      <IconButton icon={Pencil} label={editOf(name)} onClick={onClick} />
    ),
  };
}

function Balances({ takeover: { families }, until }: TableProps) {
  const { balance: text, views: titles } = useText();
  const words = useMoneyText();
  const { money, edit } = useColumns<Takeover['families'][number]>();
  const [edited, setEdited] = useState<Takeover['families'][number]>();
  return (
    <>
      <p className="text-sm text-quiet">{text.hint}</p>
      <DataTable
        label={titles.balances}
        rows={families.map((family) => ({ ...family, id: family.parentId }))}
        columns={[
          { key: 'name', label: words.family, value: ({ name }) => name },
          money('amount', text.owed, ({ amount }) => amount),
          money('deposit', text.deposit, ({ deposit }) => deposit),
        ]}
        rowActions={(row) => edit(row.name, () => setEdited(row))}
      />
      {edited && <BalanceDialog family={edited} until={until} onClose={() => setEdited(undefined)} />}
    </>
  );
}

function Totals({ takeover: { children }, until }: TableProps) {
  const { totals: text, views: titles } = useText();
  const hint = text.hint(periodName(until, until, useLanguage()));
  const { money, hours, edit } = useColumns<YearTotals>();
  const paid = money('paid', text.paid, ({ payments }) => sumEuros(payments.map(({ amount }) => amount)));
  const [edited, setEdited] = useState<YearTotals>();
  return (
    <>
      <p className="text-sm text-quiet">{hint}</p>
      <DataTable
        label={titles.totals}
        rows={children.map((row) => ({ ...row, id: row.child.id }))}
        columns={[
          {
            key: 'name',
            label: text.child,
            value: ({ child }) => child.name,
            cell: (row) => (
              <>
                {row.child.name}{' '}
                {needsTotals(row, until) ? (
                  <Badge tone="warn">{row.untilMonth ? text.outdated : text.missing}</Badge>
                ) : (
                  row.holdsCertificate && <Badge tone="warn">{text.unpaid}</Badge>
                )}
              </>
            ),
          },
          hours('billedHours', text.billedHours, ({ billedHours }) => billedHours),
          hours('attendedHours', text.attendedHours, ({ attendedHours }) => attendedHours),
          money('billed', text.billed, ({ billed }) => billed),
          {
            ...paid,
            value: (row) => (row.paidUntil ? paid.value(row) : null),
            cell: (row) => (row.paidUntil ? paid.cell?.(row) : '–'),
          },
        ]}
        rowActions={(row) => edit(row.child.name, () => setEdited(row))}
      />
      {edited && (
        <TotalsDialog totals={edited} until={until} hint={hint} onClose={() => setEdited(undefined)} />
      )}
    </>
  );
}

function Instalments({ takeover: { contracts } }: TableProps) {
  const { instalments: text, totals, views: titles } = useText();
  const { money, edit } = useColumns<CarriedContract>();
  const [edited, setEdited] = useState<CarriedContract>();
  const nameOf = ({ child, holder }: CarriedContract) => [child.name, holder].filter(Boolean).join(' · ');
  return (
    <>
      <p className="text-sm text-quiet">{text.hint}</p>
      <DataTable
        label={titles.instalments}
        rows={contracts}
        columns={[
          { key: 'name', label: totals.child, value: nameOf },
          money('expected', text.expected, ({ instalments }) =>
            sumEuros(instalments.map(({ expected }) => expected)),
          ),
          money('billed', text.billed, ({ instalments }) =>
            sumEuros(instalments.map(({ amount }) => amount)),
          ),
        ]}
        rowActions={(row) => edit(nameOf(row), () => setEdited(row))}
      />
      {edited && <InstalmentsDialog contract={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}

const tables = { balances: Balances, totals: Totals, instalments: Instalments };

export function CarriedTables(props: TableProps) {
  const text = useText().views;
  const [view, setView] = useAddressChoice('view', views);
  const Table = tables[view];
  return (
    <section id="carried" aria-label={text.label} className="flex scroll-mt-20 flex-col gap-3">
      <RadioChips
        label={text.label}
        options={views.map((value) => ({ value, label: text[value] }))}
        value={view}
        onChange={setView}
      />
      <Table {...props} />
    </section>
  );
}
