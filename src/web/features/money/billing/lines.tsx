import type { ReactNode } from 'react';
import type { Statement } from '#contract/features/money/billing/endpoints.ts';
import { linesOf, type InvoiceLine } from '#contract/features/money/billing/lines.ts';
import { wordLine } from '#contract/features/money/billing/wording.ts';
import { groupBy } from '#contract/lists.ts';
import { sumEuros, type Euros } from '#contract/money.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';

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

function ChildLines({ lines }: { lines: InvoiceLine[] }) {
  const format = useFormat();
  const language = useLanguage();
  const worded = lines.map((line) => ({ line, ...wordLine(line, language) }));
  const owed = lines.flatMap((line) => line.owed ?? []);
  const heading = { label: lines[0]?.childName ?? '', amount: owed.length > 0 ? sumEuros(owed) : undefined };

  const charges = lines.filter(({ kind }) => kind !== 'share');
  const fitsOneLine = charges.length <= 1 && charges.every(({ kind }) => kind === 'days');
  if (fitsOneLine) return <Line {...heading} detail={worded.map(({ working }) => working).join(' · ')} />;
  return (
    <Line {...heading}>
      <ul className="mt-1 flex flex-col gap-1 border-l-2 pl-3 text-sm tabular-nums">
        {worded.map(({ line, name, working }, index) => (
          // oxlint-disable-next-line react/no-array-index-key -- a line has only its place
          <li key={index} className="flex items-baseline justify-between gap-4">
            <p className="min-w-0">
              {name} <span className="inline-block text-quiet">{working}</span>
            </p>
            {line.kind !== 'share' && line.kind !== 'unpriced' && (
              <p className="shrink-0 text-quiet">{format.money(line.amount)}</p>
            )}
          </li>
        ))}
      </ul>
    </Line>
  );
}

/** What is billed, child by child, then the adjustments. */
export function StatementLines(statement: Statement) {
  const { adjustments } = statement;
  const byChild = groupBy(
    linesOf(statement).filter(({ kind }) => kind !== 'adjustment'),
    ({ childId }) => childId,
  );
  return (
    <ul className="divide-y border-t empty:hidden">
      {[...byChild].map(([childId, theirs]) => (
        <ChildLines key={childId} lines={theirs} />
      ))}
      {adjustments.map(({ id, reason, childName, amount }) => (
        <Line key={id} label={reason} detail={childName} amount={amount} />
      ))}
    </ul>
  );
}
