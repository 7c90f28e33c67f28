import type { Contract } from '#contract/features/money/contracts/endpoints.ts';
import { endOf } from '#contract/features/money/contracts/rules.ts';
import { PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { DataTable } from '#web/ui/data-table.tsx';
import { useText } from './messages/index.ts';
import { SendButton, SignedLink, useSigned } from './signing.tsx';

export function ContractTable({
  contracts,
  onOpen,
}: {
  contracts: Contract[];
  onOpen: (id: string) => void;
}) {
  const text = useText();
  const format = useFormat();
  const { center } = useMe();
  const { signedOf, canSend } = useSigned();
  const monthlyOf = ({ billing }: Contract) =>
    billing?.price.instalments ? billing.price.instalment : undefined;

  function signatureOf(contract: Contract): string {
    const signed = signedOf(contract);
    return text.signing[signed ? (signed.isComplete ? 'complete' : 'awaited') : 'unsent'];
  }

  return (
    <DataTable
      label={text.title}
      rows={contracts}
      columns={[
        {
          key: 'name',
          label: text.table.child,
          value: ({ child }) => child.name,
          cell: ({ child }) => <PersonLink kind="child" {...child} hasAvatar />,
        },
        {
          key: 'start',
          label: text.table.start,
          value: ({ firstDay }) => firstDay,
          cell: ({ firstDay }) => format.date(firstDay),
        },
        { key: 'end', label: text.table.end, value: endOf, cell: (contract) => format.date(endOf(contract)) },
        { key: 'state', label: text.table.state, value: ({ state }) => text.states[state] },
        {
          key: 'tariff',
          label: text.table.tariff,
          value: ({ billing }) => billing && text.tariffs[billing.tariff],
        },
        {
          key: 'monthly',
          label: text.table.monthly,
          isNumber: true,
          value: monthlyOf,
          cell: (row) =>
            row.billing && monthlyOf(row) !== undefined && format.money(row.billing.price.instalment),
        },
        center.modules.includes('signing') && {
          key: 'signature',
          label: text.signing.title,
          value: signatureOf,
          cell: (row) => <SignedLink signed={signedOf(row)} />,
        },
      ]}
      actions={(selected) => <SendButton variant="quiet" contracts={selected.filter(canSend)} />}
      rowActions={({ id, child, firstDay }) => (
        <Button
          variant="quiet"
          aria-label={text.openOne(child.name, format.date(firstDay))}
          onClick={() => onOpen(id)}
        >
          {text.open}
        </Button>
      )}
    />
  );
}
