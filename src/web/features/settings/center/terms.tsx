import { maxToleranceMinutes } from '#contract/features/billing/rules.ts';
import type { CenterSettings } from '#contract/features/centers/endpoints.ts';
import { spacedIban } from '#contract/features/centers/rules.ts';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { MoneyField, TextArea, TextField } from '#web/ui/text-fields.tsx';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { EditableSection } from '../editable-section.tsx';
import { Facts } from '../facts.tsx';
import { useText } from '../messages/index.ts';
import { readSettings, saveSettings, type SettingsDialogProps } from './save.ts';

const closingDays = Array.from({ length: 28 }, (_, index) => index + 1);
const waitingDays = [0, 1, 2, 3];

function TermsDialog({ settings, onClose }: SettingsDialogProps) {
  const [{ terms: text, saved }, language] = [useText(), useLanguage()];
  const form = useEditForm({
    record: settings,
    read: readSettings,
    valuesOf: (current) => ({
      childCotisation: amountText(current.childCotisation, language),
      nannyCotisation: amountText(current.nannyCotisation, language),
      invoiceDueDays: String(current.invoiceDueDays),
      closingDay: String(current.closingDay ?? ''),
      illnessWaitingDays: String(current.illnessWaitingDays),
      toleranceMinutes: String(current.toleranceMinutes),
      iban: spacedIban(current.iban ?? ''),
      vatWording: current.vatWording,
    }),
    async submit(_values, edit) {
      const changes = edit.changes((values) => ({
        childCotisation: parseAmount(values.childCotisation),
        nannyCotisation: parseAmount(values.nannyCotisation),
        invoiceDueDays: Number(values.invoiceDueDays),
        closingDay: values.closingDay ? Number(values.closingDay) : null,
        illnessWaitingDays: Number(values.illnessWaitingDays),
        toleranceMinutes: Number(values.toleranceMinutes),
        iban: values.iban,
        vatWording: values.vatWording,
      }));
      await saveSettings(changes, saved);
      onClose();
    },
  });
  return (
    <FormDialog title={text.title} subtitle={text.hint} form={form} onClose={onClose}>
      <FieldRow>
        <MoneyField label={text.childCotisation} required {...form.field('childCotisation')} />
        <MoneyField label={text.nannyCotisation} required {...form.field('nannyCotisation')} />
      </FieldRow>
      <TextField
        label={text.dueInDays}
        type="number"
        min={0}
        max={365}
        required
        {...form.field('invoiceDueDays')}
      />
      <SelectField
        label={text.closing}
        hint={text.closingHint}
        placeholder={text.closesOn(null)}
        options={closingDays.map((day) => ({ value: String(day), label: text.closesOn(day) }))}
        {...form.field('closingDay')}
      />
      <SelectField
        label={text.waiting}
        hint={text.waitingHint}
        options={waitingDays.map((days) => ({ value: String(days), label: text.waitingDays(days) }))}
        {...form.field('illnessWaitingDays')}
      />
      <TextField
        label={text.toleranceInMinutes}
        hint={text.toleranceHint}
        type="number"
        min={0}
        max={maxToleranceMinutes}
        required
        {...form.field('toleranceMinutes')}
      />
      <TextField
        label={text.iban}
        hint={text.ibanHint}
        optional
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        {...form.field('iban')}
      />
      <TextArea label={text.vat} rows={2} maxLength={300} required {...form.field('vatWording')} />
    </FormDialog>
  );
}

export function Terms({ settings }: { settings: CenterSettings }) {
  const [text, format] = [useText().terms, useFormat()];
  return (
    <EditableSection
      title={text.title}
      hint={text.hint}
      editLabel={text.edit}
      renderDialog={(close) => <TermsDialog settings={settings} onClose={close} />}
    >
      <Facts
        facts={[
          [text.childCotisation, format.money(settings.childCotisation)],
          [text.nannyCotisation, format.money(settings.nannyCotisation)],
          [text.due, text.days(settings.invoiceDueDays)],
          [text.closing, text.closesOn(settings.closingDay)],
          [text.waiting, text.waitingDays(settings.illnessWaitingDays)],
          [text.tolerance, text.toleranceOf(settings.toleranceMinutes)],
          [text.iban, settings.iban && spacedIban(settings.iban)],
          [text.vat, settings.vatWording],
        ]}
      />
    </EditableSection>
  );
}
