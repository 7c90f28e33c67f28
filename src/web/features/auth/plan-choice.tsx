import { planPrices, plans } from '#contract/features/centers/rules.ts';
import { FieldGroup } from '#web/ui/form.tsx';
import { useText } from './messages/index.ts';

/** Every centre starts on Découverte. The paid plans are shown, and cannot be bought. */
export function PlanChoice() {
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
              name="plan"
              value={plan}
              defaultChecked={plan === 'decouverte'}
              disabled={plan !== 'decouverte'}
              className="row-span-2 size-5 accent-brand"
            />
            <span className="font-bold">{text.names[plan]}</span>
            <span className="text-[15px] font-semibold tabular-nums">{text.price(planPrices[plan])}</span>
            <span className="col-span-2 text-sm">{text.details[plan]}</span>
          </label>
        ))}
      </div>
      <p className="-mt-1 text-sm text-quiet">{text.paidUnavailable}</p>
    </FieldGroup>
  );
}
