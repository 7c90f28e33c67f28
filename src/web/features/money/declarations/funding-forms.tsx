import { useText } from './messages/index.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { useForm } from '#web/ui/use-form.ts';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { useAction } from '#web/ui/use-action.ts';
import { toast } from '#web/ui/toasts.tsx';
import { declarationWords } from '#contract/features/money/declarations/wording.ts';
import { api } from './api.ts';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import { Section } from '#web/ui/page.tsx';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import type { Funding, FundingTerms, Rates } from '#contract/features/money/declarations/endpoints.ts';
import { Fragment, useState } from 'react';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow, Form, SubmitButton } from '#web/ui/form.tsx';
import { Checkbox } from '#web/ui/choice-fields.tsx';
import { Button } from '#web/ui/button.tsx';

const readFunding = (year: number) => api.call('GET /api/allowances/funding/{year}', { year });

export function TermsDialog({
  year,
  terms,
  onClose,
}: {
  year: number;
  terms: FundingTerms;
  onClose: () => void;
}) {
  const { funding: text, saved } = useText();
  const language = useLanguage();
  const form = useEditForm({
    record: terms,
    read: async () => (await readFunding(year)).terms,
    valuesOf: ({ schemeShare, mealsAndNappies, teachingDays, hourlyCost }) => ({
      schemeShare: amountText(schemeShare, language),
      mealsAndNappies,
      teachingDays: String(teachingDays),
      hourlyCost: hourlyCost === null ? '' : amountText(hourlyCost, language),
    }),
    async submit(_values, edit) {
      const changes = edit.changes(({ schemeShare, mealsAndNappies, teachingDays, hourlyCost }) => ({
        mealsAndNappies,
        schemeShare: parseAmount(schemeShare),
        teachingDays: Number(teachingDays),
        hourlyCost: hourlyCost.trim() ? parseAmount(hourlyCost) : null,
      }));
      await api.call('PUT /api/allowances/funding/{year}/terms', { year, ...changes });
      toast(saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} title={text.terms} subtitle={String(year)} onClose={onClose}>
      <FieldRow>
        <MoneyField label={text.schemeShare} after="%" required {...form.field('schemeShare')} />
        <TextField
          label={text.teaching}
          type="number"
          min={0}
          max={20}
          required
          {...form.field('teachingDays')}
        />
      </FieldRow>
      <MoneyField label={text.hourlyCost} hint={text.hourlyCostHint} optional {...form.field('hourlyCost')} />
      <Checkbox label={text.mealsAndNappies} {...form.field('mealsAndNappies')} />
    </FormDialog>
  );
}

const prices = ['topWithSupplies', 'bottomWithSupplies', 'top', 'bottom'] as const;

export function RatesDialog({ year, rates, onClose }: { year: number; rates: Rates; onClose: () => void }) {
  const { funding: text, saved } = useText();
  const language = useLanguage();
  const written = (amount: number) => amountText(amount, language);
  const form = useEditForm({
    record: rates,
    read: async () => (await readFunding(year)).rates,
    valuesOf: (it): Record<string, string> => ({
      ...Object.fromEntries(prices.map((name) => [name, written(it[name])])),
      ...Object.fromEntries(
        it.mixBonuses.flatMap(({ upTo, amount }, rank) => [
          [`upTo${rank}`, written(upTo)],
          [`amount${rank}`, written(amount)],
        ]),
      ),
      maxTeachingDays: String(it.maxTeachingDays),
      preparationHours: written(it.preparationHours),
    }),
    async submit(_values, edit) {
      const changes = edit.changes((values) => {
        const read = (name: string) => parseAmount(values[name] ?? '');
        return {
          ...Object.fromEntries(
            [...prices, 'maxTeachingDays', 'preparationHours'].map((name) => [name, read(name)]),
          ),
          mixBonuses: rates.mixBonuses.map((_, rank) => ({
            upTo: read(`upTo${rank}`),
            amount: read(`amount${rank}`),
          })),
        };
      });
      await api.call('PUT /api/allowances/funding/{year}/rates', { year, ...changes });
      toast(saved);
      return onClose;
    },
  });
  const restore = useAction(() =>
    api.call('DELETE /api/allowances/funding/{year}/rates', { year }).then(onClose),
  );
  const extra = rates.isConfirmed && (
    <Button busy={restore.busy} onClick={() => restore.run()}>
      {text.restore}
    </Button>
  );
  return (
    <FormDialog
      form={form}
      title={text.rates}
      subtitle={String(year)}
      submitLabel={text.confirm}
      extraAction={extra}
      onClose={onClose}
    >
      <div className="grid items-end gap-4 sm:grid-cols-2">
        {prices.map((name) => (
          <MoneyField key={name} label={text[name]} required {...form.field(name)} />
        ))}
        <TextField
          label={text.maxTeachingDays}
          type="number"
          min={0}
          max={20}
          required
          {...form.field('maxTeachingDays')}
        />
        <MoneyField label={text.preparationHours} after="h" required {...form.field('preparationHours')} />
        {rates.mixBonuses.map((_, rank) => (
          <Fragment key={rank}>
            <MoneyField label={text.bonusUpTo(rank + 1)} required {...form.field(`upTo${rank}`)} />
            <MoneyField label={text.bonusAmount(rank + 1)} required {...form.field(`amount${rank}`)} />
          </Fragment>
        ))}
      </div>
    </FormDialog>
  );
}

export function Simulator({ year, funding: { total, terms } }: { year: number; funding: Funding }) {
  const text = useText().funding;
  const language = useLanguage();
  const format = useFormat();
  const { fields } = declarationWords[language];
  const [result, setResult] = useState<{ of: object; sentence: string }>();
  const written = (amount: number) => amountText(Math.max(0, amount), language);
  const form = useForm({
    refreshes: false,
    initial: {
      billedHours: written(total.billedHours),
      attendedHours: written(total.attendedHours),
      participations: written(total.amount),
      schemeShare: written(terms.schemeShare),
      mealsAndNappies: terms.mealsAndNappies,
    },
    async submit(values) {
      const { amount, hourly, ceiling } = await api.call('POST /api/allowances/psu-estimate', {
        year,
        billedHours: parseAmount(values.billedHours),
        attendedHours: parseAmount(values.attendedHours),
        participations: parseAmount(values.participations),
        schemeShare: parseAmount(values.schemeShare),
        mealsAndNappies: values.mealsAndNappies,
      });
      setResult({
        of: values,
        sentence: text.simulated(format.money(amount), format.money(hourly), format.money(ceiling)),
      });
    },
  });
  const actions = (
    <div className="flex flex-wrap items-center gap-4">
      <SubmitButton form={form}>{text.simulate}</SubmitButton>
      <output className="font-bold">{result?.of === form.values && result.sentence}</output>
    </div>
  );
  return (
    <Section title={text.simulator} hint={text.simulatorHint}>
      <Form form={form} actions={actions}>
        <div className="grid items-end gap-4 sm:grid-cols-2 lg:grid-cols-4">
          <MoneyField label={fields.billedHours} after="h" required {...form.field('billedHours')} />
          <MoneyField label={fields.attendedHours} after="h" required {...form.field('attendedHours')} />
          <MoneyField label={fields.amount} required {...form.field('participations')} />
          <MoneyField label={text.schemeShare} after="%" required {...form.field('schemeShare')} />
        </div>
        <Checkbox label={text.mealsAndNappies} {...form.field('mealsAndNappies')} />
      </Form>
    </Section>
  );
}
