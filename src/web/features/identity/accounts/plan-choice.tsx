import { planPrices, plans, type Plan } from '#contract/features/identity/centers/rules.ts';
import { planNames } from '#contract/features/hosting/subscriptions/rules.ts';
import { FieldGroup } from '#web/ui/form.tsx';
import type { Bound } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';

/** The paid plans are always shown. `canPay` is unknown until the server has said whether it sells them. */
export function PlanChoice({ name, value, onChange, canPay }: Bound<Plan> & { canPay?: boolean }) {
  const text = useText().plans;
  return (
    <FieldGroup title={text.title}>
      <div className="flex flex-col gap-2">
        {plans.map((plan) => (
          <label
            key={plan}
            className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3 rounded-xl border px-4 py-3 has-checked:border-brand has-checked:bg-sky has-disabled:text-quiet"
          >
            <input
              type="radio"
              name={name}
              value={plan}
              checked={plan === value}
              onChange={() => onChange(plan)}
              disabled={plan !== 'decouverte' && !canPay}
              className="row-span-2 size-5 accent-brand"
            />
            <span className="font-bold">{planNames[plan]}</span>
            <span className="text-[15px] font-semibold tabular-nums">{text.price(planPrices[plan])}</span>
            <span className="col-span-2 text-sm">{text.details[plan]}</span>
          </label>
        ))}
      </div>
      {canPay !== undefined && (
        <p className="-mt-1 text-sm text-quiet">{canPay ? text.noCommitment : text.paidUnavailable}</p>
      )}
    </FieldGroup>
  );
}
