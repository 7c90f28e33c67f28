import type { StaleInvoice } from '#contract/features/money/billing/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { Line } from './lines.tsx';
import { useText } from './messages/index.ts';

type Listed = Pick<StaleInvoice, 'recordId' | 'month' | 'name' | 'invoiced' | 'total'> &
  Partial<StaleInvoice>;

/** Each invoice, with what it says and what it should. */
export function StaleLines({ invoices }: { invoices: Listed[] }) {
  const text = useText();
  const format = useFormat();
  return (
    <ul className="divide-y border-y">
      {invoices.map(({ recordId, month, name, invoiceNumber, invoiced, total, heldBack }) => (
        <Line
          key={recordId}
          label={name}
          detail={[
            capitalise(format.month(month)),
            invoiceNumber,
            text.stale.invoiced(format.money(invoiced)),
          ]
            .filter(Boolean)
            .join(' · ')}
          amount={total}
        >
          {heldBack && (
            <p className="text-sm text-warn">{text.heldBack[heldBack](name, format.money(total))}</p>
          )}
        </Line>
      ))}
    </ul>
  );
}
