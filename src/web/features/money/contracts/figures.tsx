import type { ReactNode } from 'react';
import type { Price, Settlement } from '#contract/features/money/contracts/endpoints.ts';
import type { ContractWarning, TariffKind } from '#contract/features/money/contracts/rules.ts';
import { toCents, toEuros } from '#contract/money.ts';
import { useFormat } from '#web/lib/language.ts';
import { Notice } from '#web/ui/notice.tsx';
import { useText } from './messages/index.ts';

type Line = [label: string, value: string];

export function Figures({ main, lines }: { main?: Line; lines: (Line | false)[] }) {
  return (
    <dl className="flex flex-col gap-1 text-[15px] tabular-nums">
      {main && (
        <div className="mb-1 flex flex-wrap items-baseline justify-between gap-x-3">
          <dt className="font-semibold">{main[0]}</dt>
          <dd className="text-2xl font-bold text-brand">{main[1]}</dd>
        </div>
      )}
      {lines
        .filter((line) => line !== false)
        .map(([label, value]) => (
          <div key={label} className="flex justify-between gap-3">
            <dt className="text-quiet">{label}</dt>
            <dd className="text-right font-medium">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

interface PanelProps {
  title: string;
  isBusy?: boolean;
  /** In a dialog with no field, it gives the keyboard something to scroll with. */
  isTabStop?: boolean;
  children: ReactNode;
}

export function Panel({ title, isBusy, isTabStop, children }: PanelProps) {
  return (
    <section
      aria-label={title}
      aria-busy={isBusy}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- what scrolls must take the focus
      tabIndex={isTabStop ? 0 : undefined}
      className="flex min-w-0 flex-col gap-2 rounded-2xl bg-sunken/60 p-4"
    >
      <h3 className="text-sm font-semibold text-quiet">{title}</h3>
      {children}
    </section>
  );
}

function useHours() {
  const text = useText();
  const format = useFormat();
  return (hours: number) => text.hours(format.number(hours));
}

export function PriceFigures({ tariff, price }: { tariff: TariffKind; price: Price }) {
  const text = useText().price;
  const { money, number } = useFormat();
  const hours = useHours();
  const rate: Line = [tariff === 'per_day' ? text.dailyRate : text.hourlyRate, money(price.rate)];
  const hasInstalments = price.instalments > 0;
  const hasDays = price.days > 0;
  return (
    <>
      <Figures
        main={hasInstalments ? [text.instalments(price.instalments), money(price.instalment)] : rate}
        lines={[
          hasInstalments && rate,
          hasDays && [text.days, number(price.days)],
          hasDays && tariff !== 'per_day' && [text.hours, hours(price.hours)],
          hasInstalments && [text.monthlyHours, hours(price.monthlyHours)],
          hasDays && [text.total, money(price.total)],
          price.firstInstalment !== price.instalment && [text.firstInstalment, money(price.firstInstalment)],
          price.lastInstalment !== price.instalment && [text.lastInstalment, money(price.lastInstalment)],
        ]}
      />
      {!hasInstalments && <p className="text-sm text-quiet">{text.byMonth}</p>}
    </>
  );
}

export function SettlementFigures({ settlement }: { settlement: Settlement | null }) {
  const text = useText().settlement;
  const { money, month } = useFormat();
  const hours = useHours();
  if (!settlement) return <p className="text-[15px]">{text.none}</p>;
  const { amount } = settlement;
  return (
    <>
      <Figures
        main={[amount < 0 ? text.overpaid : text.owed, money(toEuros(toCents(Math.abs(amount))))]}
        lines={[
          [text.due(hours(settlement.dueHours)), money(settlement.due)],
          [text.billed(hours(settlement.billedHours)), money(settlement.billed)],
        ]}
      />
      <p className="text-sm text-quiet">{text.when(month(settlement.month))}</p>
    </>
  );
}

/** The link opens another tab, so that the form being typed stays. */
export function Warnings({ warnings, household }: { warnings: ContractWarning[]; household?: string }) {
  const text = useText();
  const isUndeclared = warnings.includes('income_undeclared');
  return warnings
    .filter((warning) => warning !== 'over_capacity')
    .filter((warning) => !isUndeclared || warning !== 'income_unknown')
    .map((warning) => (
      <Notice key={warning} tone="warn">
        {text.warnings[warning]}{' '}
        {warning.startsWith('income_') && household && (
          <a href={`/contracts/psu?household=${household}`} target="_blank" rel="noreferrer" className="link">
            {text.declareIncome}
          </a>
        )}
      </Notice>
    ));
}
