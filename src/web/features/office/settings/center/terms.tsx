import { useMe } from '#web/lib/session.ts';
import { Trash2 } from 'lucide-react';
import { firstDay } from '#contract/days.ts';
import { spacedIban } from '#contract/features/identity/centers/rules.ts';
import { maxToleranceMinutes, type RuleName } from '#contract/features/money/billing/rules.ts';
import type { CenterSettings } from '#contract/features/office/settings/endpoints.ts';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { IconButton } from '#web/ui/button.tsx';
import { SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { MoneyField, TextArea, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from '../api.ts';
import { EditableSection } from '../editable-section.tsx';
import { Facts } from '../facts.tsx';
import { useText } from '../messages/index.ts';
import { readSettings, saveSettings, type SettingsDialogProps } from './save.ts';

const closingDays = Array.from({ length: 28 }, (_, index) => index + 1);
const waitingDays = [0, 1, 2, 3];

function TermsDialog({ settings, onClose }: SettingsDialogProps) {
  const { terms: text, saved } = useText();
  const language = useLanguage();
  const { managesPlanning } = useMe();
  const form = useEditForm({
    record: settings,
    read: readSettings,
    valuesOf: (current) => ({
      childCotisation: amountText(current.childCotisation, language),
      nannyCotisation: amountText(current.nannyCotisation, language),
      invoiceDueDays: String(current.invoiceDueDays),
      closingDay: String(current.closingDay ?? ''),
      reminderDays: String(current.reminderDays ?? ''),
      illnessWaitingDays: String(current.illnessWaitingDays),
      toleranceMinutes: String(current.toleranceMinutes),
      illnessWaitingDaysFrom: '',
      toleranceMinutesFrom: '',
      iban: spacedIban(current.iban ?? ''),
      vatWording: current.vatWording,
    }),
    async submit(typed, edit) {
      const changes = edit.changes((values) => ({
        childCotisation: parseAmount(values.childCotisation),
        nannyCotisation: parseAmount(values.nannyCotisation),
        invoiceDueDays: Number(values.invoiceDueDays),
        closingDay: values.closingDay ? Number(values.closingDay) : null,
        reminderDays: values.reminderDays ? Number(values.reminderDays) : null,
        illnessWaitingDays: Number(values.illnessWaitingDays),
        toleranceMinutes: Number(values.toleranceMinutes),
        iban: values.iban,
        vatWording: values.vatWording,
      }));
      const startOf = (rule: RuleName) => (rule in changes ? typed[`${rule}From`] : undefined);
      const starts = {
        toleranceMinutesFrom: startOf('toleranceMinutes'),
        illnessWaitingDaysFrom: startOf('illnessWaitingDays'),
      };
      await saveSettings({ ...changes, ...starts }, saved);
      return onClose;
    },
  });
  const startField = (rule: RuleName) =>
    form.values[rule] !== String(settings[rule]) && (
      <TextField
        label={text.starts[rule]}
        hint={text.startHint}
        type="date"
        optional
        {...form.field(`${rule}From`)}
      />
    );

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
        label={text.reminders}
        hint={text.remindersHint}
        placeholder={text.remindsAfter(null)}
        options={[...new Set([1, 3, 7, 15, 30, settings.reminderDays ?? 1])].map((days) => ({
          value: String(days),
          label: text.remindsAfter(days),
        }))}
        {...form.field('reminderDays')}
      />
      <SelectField
        label={text.waiting}
        disabled={!managesPlanning}
        hint={text.waitingHint}
        options={waitingDays.map((days) => ({ value: String(days), label: text.waitingDays(days) }))}
        {...form.field('illnessWaitingDays')}
      />
      {startField('illnessWaitingDays')}
      <TextField
        label={text.toleranceInMinutes}
        hint={text.toleranceHint}
        type="number"
        min={0}
        max={maxToleranceMinutes}
        required
        {...form.field('toleranceMinutes')}
      />
      {startField('toleranceMinutes')}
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

/** The values that have a first day, so that one set by mistake can be taken back. */
function DatedRules({ rules }: Pick<CenterSettings, 'rules'>) {
  const text = useText().terms;
  const format = useFormat();
  const remove = useAction(async ({ rule, from, value }: CenterSettings['rules'][number]) => {
    await api.call('DELETE /api/centers/rules/{rule}/{from}', { rule, from });
    const undo = () => api.call('PUT /api/centers/settings', { [rule]: value, [`${rule}From`]: from });
    toast(text.ruleRemoved, { undo });
  });
  return (
    <ul className="divide-y border-t text-[15px] empty:hidden">
      {rules
        .filter(({ from }) => from > firstDay)
        .toReversed()
        .map((dated) => {
          const { rule, from, value } = dated;
          const [name, amount] =
            rule === 'toleranceMinutes'
              ? [text.tolerance, text.toleranceOf(value)]
              : [text.waiting, text.waitingDays(value)];
          const label = text.dated(name, amount, format.longDate(from));
          return (
            <li key={`${rule} ${from}`} className="flex items-center justify-between gap-3">
              {label}
              <IconButton icon={Trash2} label={text.removeRule(label)} onClick={() => remove.run(dated)} />
            </li>
          );
        })}
    </ul>
  );
}

export function Terms({ settings }: { settings: CenterSettings }) {
  const text = useText().terms;
  const format = useFormat();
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
          [text.reminders, text.remindsAfter(settings.reminderDays)],
          [text.waiting, text.waitingDays(settings.illnessWaitingDays)],
          [text.tolerance, text.toleranceOf(settings.toleranceMinutes)],
          [text.iban, settings.iban && spacedIban(settings.iban)],
          [text.vat, settings.vatWording],
        ]}
      />
      <DatedRules rules={settings.rules} />
    </EditableSection>
  );
}
