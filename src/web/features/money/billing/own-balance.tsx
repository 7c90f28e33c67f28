import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useFormat } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { Loaded, Skeleton } from '#web/ui/states.tsx';
import { AccountButton } from './account-dialog.tsx';
import { api, balancesQuery } from './api.ts';
import { BalanceLines } from './balance-lines.tsx';
import type { Tell } from './info-dialog.tsx';
import { useText } from './messages/index.ts';
import { useInvoiceDownload } from './use-invoice-download.ts';

/** What a parent comes for, whichever month is on screen: what they owe, and their latest invoice. */
export function OwnBalance({ payerId, tell }: { payerId: string; tell: Tell }) {
  const [text, format] = [useText().balances, useFormat()];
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
        {([own]) => <BalanceLines family={own} title={text.own} action={latest} />}
      </Loaded>
    </section>
  );
}
