import { useQuery } from '@tanstack/react-query';
import { BellRing, CalendarClock, Download, ListOrdered } from 'lucide-react';
import { useState } from 'react';
import type { Statement } from '#contract/features/money/billing/statements.ts';
import { joinName } from '#contract/names.ts';
import { useMoneyColumn } from '#web/features/money/shared/columns.tsx';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge, type Tone } from '#web/ui/badge.tsx';
import { Button, IconButton } from '#web/ui/button.tsx';
import { DataTable } from '#web/ui/data-table.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { balancesQuery } from './api.ts';
import { ReminderDialog } from './balances.tsx';
import { CorrectionDialog } from './correction-dialog.tsx';
import { DaysDialog } from './days-dialog.tsx';
import { DetailsDialog } from './details-dialog.tsx';
import type { Tell } from './info-dialog.tsx';
import { useText } from './messages/index.ts';
import { PaidSwitch } from './paid-switch.tsx';
import { useInvoiceDownload } from './use-invoice-download.ts';

const dialogs = { details: DetailsDialog, correction: CorrectionDialog, days: DaysDialog };

function RemindButton({ selected, tell }: { selected: Statement[]; tell: Tell }) {
  const text = useText();
  const { data } = useQuery(balancesQuery);
  const [isOpen, setOpen] = useState(false);
  const late = data?.filter(
    ({ parentId, overdue }) => overdue > 0 && selected.some(({ parent }) => parent.id === parentId),
  );
  return (
    <>
      <Button
        variant="quiet"
        icon={BellRing}
        disabled={!late}
        onClick={() => (late?.length ? setOpen(true) : toast(text.table.nobodyLate))}
      >
        {text.balances.remind}
      </Button>
      {isOpen && late && <ReminderDialog families={late} tell={tell} onClose={() => setOpen(false)} />}
    </>
  );
}

/** An admin's month, one line a family. */
export function StatementTable({
  label,
  statements,
  tell,
}: {
  label: string;
  statements: Statement[];
  tell: Tell;
}) {
  const { statement: words, table: text } = useText();
  const format = useFormat();
  const moneyColumn = useMoneyColumn();
  const { today } = useMe();
  const download = useInvoiceDownload(tell);
  const [opened, open] = useState<{ id: string; dialog: keyof typeof dialogs }>();
  const shown = statements.find(({ id }) => id === opened?.id);
  const Opened = opened && dialogs[opened.dialog];

  function stateOf({ status, paid, dueOn, awaitsDebit }: Statement): [Tone, string] {
    if (status !== 'issued') return ['neutral', words[status]];
    if (paid) return ['good', words.paid];
    return dueOn !== null && dueOn < today && !awaitsDebit ? ['bad', words.overdue] : ['warn', words.unpaid];
  }

  const rowActions = (statement: Statement) => {
    const { id, invoiceNumber, difference, hourly } = statement;
    return (
      <>
        {difference !== undefined && (
          <Button variant="dangerQuiet" onClick={() => open({ id, dialog: 'correction' })}>
            {words.correct}
          </Button>
        )}
        {hourly?.some(({ price }) => price) && (
          <IconButton
            icon={CalendarClock}
            label={words.dayByDay}
            onClick={() => open({ id, dialog: 'days' })}
          />
        )}
        {invoiceNumber && (
          <IconButton icon={Download} label={words.download} onClick={() => download.run(id)} />
        )}
        <IconButton
          icon={ListOrdered}
          label={words.details}
          onClick={() => open({ id, dialog: 'details' })}
        />
        <div className="flex w-28 items-center justify-end [&_label]:min-h-9">
          {statement.total > 0 && <PaidSwitch statement={statement} tell={tell} />}
        </div>
      </>
    );
  };

  return (
    <>
      <DataTable
        label={label}
        rows={statements}
        columns={[
          {
            key: 'name',
            label: text.family,
            value: ({ parent }) => joinName(parent),
            rank: ({ parent }) => parent.lastName,
            cell: ({ parent }) => (
              <PersonLink kind="parent" id={parent.id} name={joinName(parent)} hasAvatar />
            ),
          },
          { key: 'invoice', label: text.invoice, value: ({ invoiceNumber }) => invoiceNumber },
          {
            key: 'state',
            label: text.state,
            value: (row) => stateOf(row)[1],
            cell: (row) => <Badge tone={stateOf(row)[0]}>{stateOf(row)[1]}</Badge>,
          },
          moneyColumn('total', text.total),
          {
            key: 'balance',
            label: text.balance,
            isNumber: true,
            value: ({ balance }) => balance,
            cell: ({ balance }) => (balance ? format.money(balance) : undefined),
          },
        ]}
        actions={(selected) => <RemindButton selected={selected} tell={tell} />}
        rowActions={rowActions}
      />
      {Opened && shown && <Opened statement={shown} onClose={() => open(undefined)} />}
    </>
  );
}
