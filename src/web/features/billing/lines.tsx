import type { ReactNode } from 'react';
import type { Statement } from '#contract/features/billing/endpoints.ts';
import { exactHours, hourLineLabel, roundedHours } from '#contract/features/billing/wording.ts';
import type { Euros } from '#contract/money.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useText } from './messages/index.ts';

interface LineProps {
  label: string;
  detail?: string;
  amount?: Euros;
  /** An icon button. */
  action?: ReactNode;
  /** What the amount is made of. */
  children?: ReactNode;
}

export function Line({ label, detail, amount, action, children }: LineProps) {
  const format = useFormat();
  return (
    <li className="flex items-center gap-1 py-2 print:py-1">
      <div className="min-w-0 grow">
        <div className="flex items-baseline justify-between gap-4">
          <p className="min-w-0 font-medium">{label}</p>
          {amount !== undefined && <p className="shrink-0 tabular-nums">{format.money(amount)}</p>}
        </div>
        {detail && <p className="text-sm text-quiet tabular-nums">{detail}</p>}
        {children}
      </div>
      {action && <div className="-mr-2 shrink-0">{action}</div>}
    </li>
  );
}

type Price = NonNullable<NonNullable<Statement['hourly']>[number]['price']>;

function HourLines({ hourlyRate, lines, share, subtotal }: Price) {
  const [text, format, language] = [useText().statement, useFormat(), useLanguage()];
  const rate = format.money(hourlyRate);
  function workingOf({ minutes, instalment, settlement }: Price['lines'][number]): string {
    if (instalment) return text.forInformation(roundedHours(minutes, language), rate);
    if (settlement) return text.settled(format.money(settlement.due), format.money(settlement.billed));
    return `${exactHours(Math.abs(minutes), language)} × ${rate}`;
  }
  return (
    <ul className="mt-1 flex flex-col gap-1 border-l-2 pl-3 text-sm tabular-nums empty:hidden">
      {lines.map((line) => (
        <li key={line.kind} className="flex items-baseline justify-between gap-4">
          <p className="min-w-0">
            {hourLineLabel(line, language)} <span className="inline-block text-quiet">{workingOf(line)}</span>
          </p>
          <p className="shrink-0 text-quiet">{format.money(line.subtotal)}</p>
        </li>
      ))}
      {share < 100 && (
        <li className="text-quiet">{text.share(format.percent(share), format.money(subtotal))}</li>
      )}
    </ul>
  );
}

/** The one place where the pages say what is billed. */
export function StatementLines({ details, hourly = [], adjustments }: Statement) {
  const [text, format] = [useText().statement, useFormat()];
  return (
    <ul className="divide-y border-t empty:hidden">
      {details.map(({ childId, childName, daysPresent, ratePerDay, subtotal, share, part }) => {
        const product = `${text.days(daysPresent)} × ${format.money(ratePerDay)}`;
        const detail =
          share < 100 ? `${product} · ${text.share(format.percent(share), format.money(subtotal))}` : product;
        return (
          <Line key={`${childId} ${ratePerDay} ${share}`} label={childName} detail={detail} amount={part} />
        );
      })}
      {hourly.map(({ contractId, childName, daysPresent, price }) => (
        <Line
          key={contractId}
          label={childName}
          detail={price ? undefined : `${text.days(daysPresent)} · ${text.byTheHour}`}
          amount={price?.part}
        >
          {price && <HourLines {...price} />}
        </Line>
      ))}
      {adjustments.map(({ id, reason, childName, amount }) => (
        <Line key={id} label={reason} detail={childName} amount={amount} />
      ))}
    </ul>
  );
}
