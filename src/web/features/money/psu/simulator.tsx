import { useState } from 'react';
import { isDay, yearOf, type Day } from '#contract/days.ts';
import type { Scale } from '#contract/features/money/psu/endpoints.ts';
import { maxChildren, psuRate, scaleInCents, type PsuRate } from '#contract/features/money/psu/rules.ts';
import { limits } from '#contract/limits.ts';
import { toCents, toEuros } from '#contract/money.ts';
import { amountPattern } from '#web/lib/amounts.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { useUiText } from '#web/ui/messages/index.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { effortText } from './efforts.ts';
import { HouseholdFields, readHousehold, type HouseholdValues } from './household-fields.tsx';
import { useText } from './messages/index.ts';

type Values = HouseholdValues & { date: string };

const anAmount = new RegExp(`^${amountPattern}$`);
const isCount = (count: number, min: number, max: number) =>
  Number.isInteger(count) && min <= count && count <= max;

function useErrors(values: Values): Record<keyof Values, string | undefined> {
  const text = useText().simulator;
  const ui = useUiText();
  const { monthlyResources, children, disabledChildren } = readHousehold(values);
  const isAmount =
    monthlyResources === null || (anAmount.test(values.monthlyResources) && monthlyResources <= limits.euros);
  return {
    monthlyResources: isAmount ? undefined : ui.notAnAmount,
    children: isCount(children, 1, maxChildren) ? undefined : text.between(1, maxChildren),
    disabledChildren: isCount(disabledChildren, 0, children) ? undefined : text.between(0, children),
    date: isDay(values.date) ? undefined : ui.incomplete,
  };
}

function simulate({ kind, rows }: Scale, values: Values, day: Day): PsuRate {
  const { monthlyResources, ...counts } = readHousehold(values);
  const resources = monthlyResources === null ? null : toCents(monthlyResources);
  return psuRate(scaleInCents(rows), kind, { monthlyResources: resources, ...counts }, day);
}

function Working({ rate, day }: { rate: PsuRate; day: Day }) {
  const { simulator: text, anHour } = useText();
  const format = useFormat();
  const language = useLanguage();
  return (
    <>
      <span className="text-3xl font-bold text-brand tabular-nums">
        {anHour(format.money(toEuros(rate.hourlyRate)))}
      </span>
      <span className="text-sm">
        {text.working(
          format.money(toEuros(rate.resources)),
          effortText(rate.effort, language),
          rate.countedChildren,
        )}{' '}
        {rate.bound && text.bounds[rate.bound]}{' '}
        {rate.isScaleMissing && text.otherYear(yearOf(day), format.longDate(rate.scaleFrom))}
      </span>
    </>
  );
}

/** It runs the server's own rule in the page, so that nothing typed here is sent or kept. */
export function Simulator({ scale }: { scale: Scale }) {
  const text = useText().simulator;
  const { today } = useMe();
  const [values, setValues] = useState<Values>({
    monthlyResources: '',
    children: '1',
    disabledChildren: '0',
    date: today,
  });
  const errors = useErrors(values);
  const field = (name: keyof Values) => ({
    name,
    value: values[name],
    error: errors[name],
    onChange: (value: string) => setValues({ ...values, [name]: value }),
  });
  const { date } = values;

  return (
    <>
      <div className="grid grid-cols-2 gap-4">
        <HouseholdFields field={field} />
        <TextField type="date" label={text.date} className="col-span-2" {...field('date')} />
      </div>
      <output className="flex min-h-28 flex-col justify-center gap-1 rounded-xl bg-sky px-4 py-3">
        {isDay(date) && !Object.values(errors).some(Boolean) ? (
          <Working rate={simulate(scale, values, date)} day={date} />
        ) : (
          text.incomplete
        )}
      </output>
    </>
  );
}
