import { useQuery } from '@tanstack/react-query';
import { isDay } from '#contract/days.ts';
import type { Child } from '#contract/features/children/endpoints.ts';
import type { Contract } from '#contract/features/contracts/endpoints.ts';
import { firstMondayOf, monthsSpanned, tariffKinds } from '#contract/features/contracts/rules.ts';
import { useFormat } from '#web/lib/language.ts';
import { Checkbox, including, optionsOf, RadioChips, SelectField } from '#web/ui/choice-fields.tsx';
import { FieldGroup } from '#web/ui/form.tsx';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import type { FormState } from '#web/ui/use-form.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { weekLetter } from '../summary.tsx';
import { activeGuardians, hasInstalments, type Values } from './values.ts';
import { WeekFields } from './week-fields.tsx';

interface FieldsProps {
  form: FormState<Values>;
  child?: Child;
  amended?: Contract;
}

export function HoursFields({ form, child, amended }: FieldsProps) {
  const [text, format] = [useText(), useFormat()];
  const team = useQuery(api.query('GET /api/nannies')).data ?? [];
  const { weeks, firstDay, nannyId } = form.values;
  const alternates = weeks.length > 1;
  const offered = child?.childNannies.length ? child.childNannies : team;

  function hintFor(index: number): string | undefined {
    if (!alternates || !isDay(firstDay)) return undefined;
    const cycleStart = amended?.weeks.length === 2 ? amended.cycleStart : firstDay;
    return text.weekOf(format.longDate(firstMondayOf({ firstDay, cycleStart }, index)));
  }

  return (
    <FieldGroup title={text.form.hours}>
      <Checkbox
        label={text.form.alternates}
        value={alternates}
        onChange={(isChosen) =>
          form.set({ weeks: isChosen ? [...weeks, []] : [weeks.find((week) => week.length > 0) ?? []] })
        }
      />
      {weeks.map((week, index) => (
        <WeekFields
          key={`${weekLetter(index)} of ${weeks.length}`}
          label={alternates ? text.week(weekLetter(index)) : text.form.days}
          hint={hintFor(index)}
          {...{ index, week, errors: form.errors }}
          onChange={(changed) => form.set({ weeks: weeks.with(index, changed) })}
        />
      ))}
      <SelectField
        label={text.form.nanny}
        placeholder={text.form.noNanny}
        options={optionsOf(
          including(
            offered,
            team.find(({ id }) => id === nannyId),
          ),
        )}
        {...form.field('nannyId')}
      />
    </FieldGroup>
  );
}

function InstalmentsField({ form }: FieldsProps) {
  const text = useText().form;
  const { firstDay, lastDay } = form.values;
  const months =
    isDay(firstDay) && isDay(lastDay) && firstDay <= lastDay ? monthsSpanned(firstDay, lastDay) : '';
  return (
    <TextField
      label={text.instalments}
      type="number"
      min={1}
      placeholder={String(months)}
      {...form.field('instalments')}
    />
  );
}

export function BillingFields({ form, child }: FieldsProps) {
  const { form: text, tariffs, price, divided } = useText();
  const { tariff, parentId } = form.values;
  const guardians = optionsOf(activeGuardians(child));
  return (
    <FieldGroup title={text.billing}>
      <RadioChips
        label={text.tariff}
        options={tariffKinds.toReversed().map((value) => ({ value, label: tariffs[value] }))}
        {...form.field('tariff')}
        // A free price must not stay behind as an override of the scale.
        onChange={(chosen) => form.set({ tariff: chosen, hourlyRate: '' })}
      />
      {(guardians.length > 1 || parentId !== '') && (
        <SelectField
          label={text.parent}
          hint={text.parentHint}
          placeholder={divided}
          options={guardians}
          {...form.field('parentId')}
        />
      )}
      {tariff === 'psu' && !parentId && guardians.length > 1 && (
        <SelectField label={text.household} options={guardians} {...form.field('householdParentId')} />
      )}
      {tariff === 'hourly' && <MoneyField label={price.hourlyRate} required {...form.field('hourlyRate')} />}
      {tariff === 'psu' && (
        <MoneyField label={text.override} hint={text.overrideHint} optional {...form.field('hourlyRate')} />
      )}
      {hasInstalments(form.values) && <InstalmentsField form={form} />}
    </FieldGroup>
  );
}
