import { useQuery } from '@tanstack/react-query';
import { Hash, Hourglass } from 'lucide-react';
import { useState } from 'react';
import { daysOfYear, isDay, type Day } from '#contract/days.ts';
import type { AccountCodes, AgedBalance } from '#contract/features/money/bookkeeping/endpoints.ts';
import { ages } from '#contract/features/money/bookkeeping/rules.ts';
import type { Euros } from '#contract/money.ts';
import { payerColumn } from '#web/features/money/shared/columns.tsx';
import { useMoneyText } from '#web/features/money/shared/messages/index.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { DataTable, type Column } from '#web/ui/data-table.tsx';
import { DownloadButton } from '#web/ui/download-button.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import { CodesDialog } from './codes-dialog.tsx';
import { useText } from './messages/index.ts';

type Row = AgedBalance & { id: string };

function AgedBalances({ date }: { date: Day }) {
  const text = useText().journals;
  const words = useMoneyText();
  const format = useFormat();
  const money = (key: string, label: string, value: (row: Row) => Euros): Column<Row> => ({
    key,
    label,
    value,
    isNumber: true,
    cell: (row) => value(row) !== 0 && format.money(value(row)),
  });
  return (
    <Loaded query={useQuery(api.query('GET /api/journals/aged-balances', { date }))}>
      {(balances) => (
        <DataTable
          label={`${text.aged} ${date}`}
          rows={balances.map((it) => ({ ...it, id: it.parentId }))}
          columns={[
            payerColumn(words.family),
            ...ages.map((age) => money(age, text.ages[age], ({ owed }) => owed[age])),
            money('credit', text.credit, ({ credit }) => credit),
            money('balance', text.balance, ({ balance }) => balance),
          ]}
        />
      )}
    </Loaded>
  );
}

export function Journals({ year }: { year: number }) {
  const text = useText().journals;
  const { today } = useMe();
  const { start, end } = daysOfYear(year);
  const [period, setPeriod] = useState({
    from: String(start),
    to: String(start <= today && today < end ? today : end),
  });
  const [showsAges, showAges] = useState(false);
  const [codes, setCodes] = useState<AccountCodes>();
  const openCodes = useAction(async () => setCodes(await api.call('GET /api/journals/codes')), {
    readsOnly: true,
  });
  return (
    <Section title={text.title} hint={text.hint}>
      <div className="grid grid-cols-1 gap-3 min-[360px]:grid-cols-2 sm:max-w-md">
        {(['from', 'to'] as const).map((key) => (
          <TextField
            key={key}
            label={text[key]}
            type="date"
            value={period[key]}
            onChange={(day) => setPeriod({ ...period, [key]: day })}
          />
        ))}
      </div>
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        {(['xlsx', 'csv'] as const).map((type) => (
          <DownloadButton key={type} download={() => api.download(`GET /api/journals/${type}`, period)}>
            {text[type]}
          </DownloadButton>
        ))}
        <Button
          variant="quiet"
          icon={Hourglass}
          aria-expanded={showsAges}
          onClick={() => showAges(!showsAges)}
        >
          {text.aged}
        </Button>
        <Button variant="quiet" icon={Hash} busy={openCodes.busy} onClick={() => openCodes.run()}>
          {text.codes}
        </Button>
      </div>
      {showsAges && isDay(period.to) && <AgedBalances date={period.to} />}
      {codes && <CodesDialog {...codes} onClose={() => setCodes(undefined)} />}
    </Section>
  );
}
