import { useQuery } from '@tanstack/react-query';
import { Download, QrCode } from 'lucide-react';
import { Suspense, useState } from 'react';
import type { FamilyBalance } from '#contract/features/money/billing/payments.ts';
import { sumEuros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { Button } from '#web/ui/button.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { AccountButton } from './account-dialog.tsx';
import { api, balancesQuery } from './api.ts';
import { BalanceLines } from './balance-lines.tsx';
import type { Tell } from './info-dialog.tsx';
import { useText } from './messages/index.ts';
import { useInvoiceDownload } from './use-invoice-download.ts';

const TransferDialog = lazyWithTexts(() => import('./transfer-dialog.tsx'));

/** For what is owed, and will not be debited. */
function TransferButton({ family }: { family?: FamilyBalance }) {
  const text = useText().transfer;
  const [isOpen, setOpen] = useState(false);
  const open = family?.months.filter(({ balance, debitOn }) => balance > 0 && !debitOn) ?? [];
  const { data } = useQuery({
    ...api.query('GET /api/payment-history/transfer-details'),
    enabled: open.length > 0,
  });
  if (!data?.iban || open.length === 0) return null;
  const transfer = {
    name: data.name,
    iban: data.iban,
    amount: sumEuros(open.map(({ balance }) => balance)),
    reference: open.map(({ invoiceNumber }) => invoiceNumber ?? 'Solde').join(' '),
  };
  return (
    <>
      <Button icon={QrCode} className="mt-2 max-sm:w-full" onClick={() => setOpen(true)}>
        {text.open}
      </Button>
      <Suspense>{isOpen && <TransferDialog {...transfer} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}

/** What a parent comes for, whichever month is on screen: what they owe, and their latest invoice. */
export function OwnBalance({ payerId, tell }: { payerId: string; tell: Tell }) {
  const text = useText().balances;
  const format = useFormat();
  const balances = useQuery(balancesQuery);
  const invoice = useQuery(api.query('GET /api/payment-history/latest-invoice')).data?.invoice;
  const download = useInvoiceDownload(tell);
  const latest = invoice && (
    <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
      <Button
        variant="primary"
        icon={Download}

        busy={download.busy}
        onClick={() => download.run(invoice.recordId)}
      >
        {text.invoiceOf(format.month(invoice.month))}
      </Button>
      <AccountButton payerId={payerId} />
    </div>
  );
  return (
    <section aria-label={text.own} className="card p-4 sm:px-5 print:hidden">
      <Loaded query={balances} skeleton={<Skeleton className="h-24 sm:h-13" />}>
        {([own]) => (
          <>
            <BalanceLines family={own} title={text.own} action={latest} />
            <TransferButton family={own} />
          </>
        )}
      </Loaded>
    </section>
  );
}
