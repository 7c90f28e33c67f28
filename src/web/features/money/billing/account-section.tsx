import { useQuery } from '@tanstack/react-query';
import type { Named } from '#contract/fields.ts';
import { useAddressValue } from '#web/lib/address-bar.ts';
import { useMe } from '#web/lib/session.ts';
import { Section } from '#web/ui/page.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { AccountButton, AccountDialog } from './account-dialog.tsx';
import { balancesQuery } from './api.ts';
import { BalanceLines } from './balance-lines.tsx';
import { useText } from './messages/index.ts';

/** Where these payers stand: for an admin each of them, and for a guardian only themselves. */
export function AccountSection({ payers }: { payers: Named[] }) {
  const text = useText();
  const me = useMe();
  const shown = payers.filter(({ id }) => me.managesMoney || id === me.parentId);
  const query = useQuery({ ...balancesQuery, enabled: shown.length > 0 });
  const [accountId, openAccount] = useAddressValue('account', { replace: true });
  if (shown.length === 0) return null;
  return (
    <Section title={text.title}>
      <Loaded query={query} skeleton={<Skeleton className="h-11" />}>
        {(families) =>
          shown.map(({ id, name }) => (
            <BalanceLines
              key={id}
              family={families.find(({ parentId }) => parentId === id)}
              title={name}
              action={<AccountButton payerId={id} />}
            />
          ))
        }
      </Loaded>
      {accountId && <AccountDialog payerId={accountId} onClose={() => openAccount('')} />}
    </Section>
  );
}
