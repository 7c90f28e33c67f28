import { useMe } from '#web/lib/session.ts';
import { useQuery } from '@tanstack/react-query';
import { isDay, type Month } from '#contract/days.ts';
import type { Contract } from '#contract/features/money/contracts/endpoints.ts';
import {
  firstMondayOf,
  monthsOf,
  monthsSpanned,
  settlingInBillings,
  tariffKinds,
} from '#contract/features/money/contracts/rules.ts';
import type { Child } from '#contract/features/people/children/endpoints.ts';
import { capitalise } from '#contract/format.ts';
import { useSections } from '#web/features/people/shared/sections/use-sections.ts';
import { WeekFields } from '#web/features/planning/shared/week-fields.tsx';
import { useFormat } from '#web/lib/language.ts';
import {
  Checkbox,
  CheckChips,
  including,
  optionsOf,
  RadioChips,
  SelectField,
} from '#web/ui/choice-fields.tsx';
import { FieldGroup } from '#web/ui/form.tsx';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import type { FormState } from '#web/ui/use-form.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';
import { weekLetter } from '../summary.tsx';
import { activeGuardians, hasInstalments, type Values } from './values.ts';

interface FieldsProps {
  form: FormState<Values>;
  child?: Child;
  amended?: Contract;
}

export function HoursFields({ form, child, amended }: FieldsProps) {
  const text = useText();
  const format = useFormat();
  const team = useQuery({ ...api.query('GET /api/nannies'), enabled: useMe().managesPlanning }).data ?? [];
  const { weeks, firstDay, nannyId } = form.values;
  const sections = useSections();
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
          name={`weeks.${index}`}
          week={week}
          error={(index === 0 && form.errors.weeks) || undefined}
          errors={form.errors}
          onChange={(changed) => form.set({ weeks: weeks.with(index, changed) })}
        />
      ))}
      {sections.length > 0 && (
        <SelectField
          label={text.form.section}
          placeholder={child?.section ? text.form.ownSection(child.section.name) : text.form.noSection}
          options={optionsOf(sections)}
          {...form.field('sectionId')}
        />
      )}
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

export function SettlingInFields({ form }: FieldsProps) {
  const text = useText().settlingIn;
  const name = 'settlingIn.lastDay';
  return (
    <FieldGroup title={text.title}>
      <TextField
        label={text.until}
        type="date"
        optional
        {...form.field('settlingInUntil')}
        name={name}
        error={form.errors[name] || undefined}
      />
      {form.values.settlingInUntil !== '' && (
        <RadioChips
          label={text.billing}
          options={settlingInBillings.map((value) => ({ value, label: text.billings[value] }))}
          {...form.field('settlingInBilling')}
        />
      )}
    </FieldGroup>
  );
}

/** The months that the quote skips, until the user chooses. */
type Skipped = { skipped?: Month[] };

function InstalmentsFields({ form, skipped = [] }: FieldsProps & Skipped) {
  const text = useText().form;
  const format = useFormat();
  const { firstDay, lastDay, skippedMonths } = form.values;
  const months =
    isDay(firstDay) && isDay(lastDay) && monthsSpanned(firstDay, lastDay) <= 15
      ? monthsOf({ firstDay, lastDay })
      : [];
  const chosen = skippedMonths ?? skipped;
  return (
    <>
      <TextField
        label={text.instalments}
        hint={text.instalmentsHint}
        type="number"
        min={1}
        placeholder={String(months.filter((month) => !chosen.includes(month)).length || '')}
        {...form.field('instalments')}
        onChange={(instalments) => form.set({ instalments, skippedMonths: null })}
      />
      {months.length > 1 && (
        <CheckChips
          label={text.skippedMonths}
          className="[&_label]:gap-1 [&_label]:px-2.5"
          options={months.map((month) => ({
            value: month,
            label: capitalise(months.length > 12 ? format.month(month) : format.monthName(month)),
          }))}
          {...form.field('skippedMonths')}
          value={chosen}
          onChange={(ticked) => form.set({ skippedMonths: ticked, instalments: '' })}
        />
      )}
    </>
  );
}

export function BillingFields({ form, child, skipped }: FieldsProps & Skipped) {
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
      {tariff === 'psu' && (
        <Checkbox label={text.isPlaced} hint={text.isPlacedHint} {...form.field('isPlaced')} />
      )}
      {hasInstalments(form.values) && <InstalmentsFields form={form} skipped={skipped} />}
    </FieldGroup>
  );
}
