import { useQuery } from '@tanstack/react-query';
import { PiggyBank } from 'lucide-react';
import { sumEuros } from '#contract/money.ts';
import { useMoneyColumn } from '#web/features/money/shared/columns.tsx';
import { useMoneyText } from '#web/features/money/shared/messages/index.ts';
import { MoneyPage } from '#web/features/money/shared/money-page.tsx';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { DataTable } from '#web/ui/data-table.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function Deposits() {
  const text = useText();
  const words = useMoneyText();
  const format = useFormat();
  const moneyColumn = useMoneyColumn();
  return (
    <Loaded query={useQuery(api.query('GET /api/deposits'))}>
      {(deposits) =>
        deposits.length === 0 ? (
          <EmptyState icon={PiggyBank} title={text.empty} text={text.emptyText} />
        ) : (
          <>
            <p className="text-lg font-bold">
              {text.total(format.money(sumEuros(deposits.map(({ held }) => held))))}
            </p>
            <DataTable
              label={text.listTitle}
              rows={deposits.map((deposit) => ({ ...deposit, id: deposit.parentId }))}
              columns={[
                {
                  key: 'name',
                  label: words.family,
                  value: ({ name }) => name,
                  cell: ({ id, name }) => <PersonLink kind="parent" id={id} name={name} hasAvatar />,
                },
                {
                  key: 'date',
                  label: text.kinds.received,
                  value: ({ moves }) => moves[0]?.date,
                  cell: ({ moves }) => moves[0] && format.date(moves[0].date),
                },
                moneyColumn('held', text.held),
              ]}
            />
          </>
        )
      }
    </Loaded>
  );
}

export default function DepositsPage() {
  const text = useText();
  return (
    <MoneyPage title={text.listTitle} subtitle={text.subtitle}>
      <Deposits />
    </MoneyPage>
  );
}
