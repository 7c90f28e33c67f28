import type { Declaration } from '#contract/features/money/psu/endpoints.ts';
import { maxChildren } from '#contract/features/money/psu/rules.ts';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import type { Bound } from '#web/ui/use-form.ts';
import { useText } from './messages/index.ts';

export type HouseholdValues = Record<'monthlyResources' | 'children' | 'disabledChildren', string>;

export function householdValues(declaration: Declaration, language: string): HouseholdValues {
  const { monthlyResources, children, disabledChildren } = declaration;
  return {
    monthlyResources: monthlyResources === null ? '' : amountText(monthlyResources, language),
    children: String(children),
    disabledChildren: String(disabledChildren),
  };
}

export function readHousehold({ monthlyResources, children, disabledChildren }: HouseholdValues) {
  return {
    monthlyResources: monthlyResources.trim() ? parseAmount(monthlyResources) : null,
    children: Number(children),
    disabledChildren: Number(disabledChildren),
  };
}

/** Three cells for a grid of two columns. */
export function HouseholdFields({ field }: { field: (name: keyof HouseholdValues) => Bound<string> }) {
  const text = useText().fields;
  const count = { type: 'number', inputMode: 'numeric', max: maxChildren } as const;
  return (
    <>
      <MoneyField
        label={text.resources}
        hint={text.resourcesHint}
        className="col-span-2"
        data-autofocus
        {...field('monthlyResources')}
      />
      <TextField label={text.children} required min={1} {...count} {...field('children')} />
      <TextField label={text.disabledChildren} min={0} {...count} {...field('disabledChildren')} />
    </>
  );
}
