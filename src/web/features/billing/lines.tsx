import type { ReactNode } from 'react';
import type { Statement } from '#contract/features/billing/endpoints.ts';
import type { Euros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { useText } from './messages/index.ts';

interface LineProps {
  label: string;
  detail?: string;
  amount: Euros;
  /** An icon button. */
  action?: ReactNode;
}

export function Line({ label, detail, amount, action }: LineProps) {
  const format = useFormat();
  return (
    <li className="flex items-center gap-1 py-2 print:py-1">
      <div className="min-w-0 grow">
        <div className="flex items-baseline justify-between gap-4">
          <p className="min-w-0 font-medium">{label}</p>
          <p className="shrink-0 tabular-nums">{format.money(amount)}</p>
        </div>
        {detail && <p className="text-sm text-quiet tabular-nums">{detail}</p>}
      </div>
      {action && <div className="-mr-2 shrink-0">{action}</div>}
    </li>
  );
}

/** The one place where the pages say what is billed. */
export function StatementLines({ details, adjustments }: Statement) {
  const [text, format] = [useText().statement, useFormat()];
  return (
    <ul className="divide-y border-t empty:hidden">
      {details.map(({ childId, childName, daysPresent, ratePerDay, subtotal, share, part }) => {
        const product = `${text.days(daysPresent)} × ${format.money(ratePerDay)}`;
        const detail =
          share < 100 ? `${product} · ${text.share(format.percent(share), format.money(subtotal))}` : product;
        return <Line key={`${childId} ${ratePerDay}`} label={childName} detail={detail} amount={part} />;
      })}
      {adjustments.map(({ id, reason, childName, amount }) => (
        <Line key={id} label={reason} detail={childName} amount={amount} />
      ))}
    </ul>
  );
}
