import { monthOf } from '#contract/days.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { cotisationState } from '#contract/features/people/children/rules.ts';
import { capitalise } from '#contract/format.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Button } from '#web/ui/button.tsx';
import { useText } from './messages/index.ts';

function CotisationStatus({ child }: { child: Child }) {
  const text = useText().cotisation;
  const { today } = useMe();
  const state = cotisationState(child.cotisationPaidUntil, today);
  if (state.kind === 'none') return null;
  return (
    <p className={state.kind === 'expired' ? 'font-semibold text-bad' : 'font-medium text-good'}>
      {state.kind === 'running' ? text.daysLeft(state.daysLeft) : text[state.kind]}
    </p>
  );
}

/** This month's days and amount, and where the yearly cotisation stands. */
export function Contribution({ child, onPay }: { child: Child; onPay?: () => void }) {
  const text = useText();
  const format = useFormat();
  const { today, parentId } = useMe();
  const { billing, cotisationAmount } = child;
  if (!billing || cotisationAmount === undefined) return null;
  const share = child.guardians?.find((guardian) => guardian.parentId === parentId)?.share ?? 100;
  return (
    <div className="mt-auto divide-y rounded-xl bg-sunken px-3 text-sm tabular-nums">
      <p className="flex items-baseline justify-between gap-2 py-2.5">
        <span className="text-quiet">
          {capitalise(format.monthName(monthOf(today)))} · {text.card.days(billing.days)}
          {share < 100 && !billing.partial && ` · ${text.card.beforeSharing}`}
        </span>
        {!(billing.partial && billing.amount === 0) && (
          <strong className="text-base">{format.money(billing.amount)}</strong>
        )}
      </p>
      {cotisationAmount > 0 && (
        <div className="flex min-h-14 items-center justify-between gap-2 py-1.5">
          <div>
            <p className="text-quiet">{text.cotisation.yearly(format.money(cotisationAmount))}</p>
            <CotisationStatus child={child} />
          </div>
          {onPay && (
            <Button variant="quiet" className="-mr-3" onClick={onPay}>
              {text.cotisation.pay}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
