import { isDay, type Day } from '#contract/days.ts';
import type { Scale } from '#contract/features/money/psu/endpoints.ts';
import { effortTableOf, scaleOn } from '#contract/features/money/psu/rules.ts';
import { amountText, parseAmount } from '#web/lib/amounts.ts';
import { useFormat, useLanguage } from '#web/lib/language.ts';
import { Button } from '#web/ui/button.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
import { MoneyField, TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { effortPattern, effortText, parseEffort } from './efforts.ts';
import { useText } from './messages/index.ts';

/** Changes the row that starts on `from`, or else adds one, filled in from the row in force. */
export function ScaleDialog({ scale, from, onClose }: { scale: Scale; from: Day; onClose: () => void }) {
  const { scale: text, fields } = useText();
  const format = useFormat();
  const language = useLanguage();
  const row = scaleOn(scale.rows, from);
  const table = effortTableOf(scale.kind);
  const isNew = row.from !== from;

  const form = useEditForm({
    record: scale,
    read: () => api.call('GET /api/tariffs/psu/scale'),
    valuesOf({ rows }) {
      const saved = scaleOn(rows, from);
      return {
        from: String(from),
        floor: amountText(saved.floor, language),
        ceiling: amountText(saved.ceiling, language),
        // By position, so that each rate is a field of its own when two people change them.
        efforts: Object.fromEntries(
          saved[table].map((effort, index) => [index, effortText(effort, language)]),
        ),
      };
    },
    check: ({ from: day }) => ({
      from: isNew && isDay(day) && scaleOn(scale.rows, day).from === day && text.taken,
    }),
    async submit(values, edit) {
      const payloadOf = ({ floor, ceiling, efforts }: typeof values) => ({
        floor: parseAmount(floor),
        ceiling: parseAmount(ceiling),
        [table]: Object.values(efforts).map(parseEffort),
      });
      const body = isNew ? payloadOf(values) : edit.changes(payloadOf, scaleOn(edit.record.rows, from));
      await api.call('PUT /api/tariffs/psu/scale/{from}', { from: values.from, ...body });
      onClose();
      toast(text.saved);
    },
  });
  const remove = useAction(async () => {
    const { floor, ceiling, collective, family } = row;
    await api.call('DELETE /api/tariffs/psu/scale/{from}', { from });
    onClose();
    toast(text.saved, {
      undo: () => api.call('PUT /api/tariffs/psu/scale/{from}', { from, floor, ceiling, collective, family }),
    });
  });
  const removal = !isNew && row.origin !== 'shipped' && (
    <Button variant="dangerQuiet" busy={remove.busy} onClick={() => remove.run()}>
      {text.remove[row.origin]}
    </Button>
  );

  return (
    <FormDialog
      title={isNew ? text.add : text.of(format.longDate(from))}
      subtitle={text.effect}
      form={form}
      extraAction={removal}
      onClose={onClose}
    >
      {isNew && <TextField type="date" label={fields.from} required {...form.field('from')} />}
      <FieldRow>
        <MoneyField label={text.floor} required data-autofocus {...form.field('floor')} />
        <MoneyField label={text.ceiling} required {...form.field('ceiling')} />
      </FieldRow>
      <FieldGroup title={text.efforts} hint={text.tables[table]}>
        <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
          {text.sizes.map((size, index) => (
            <TextField
              key={size}
              name={`efforts.${index}`}
              label={size}
              required
              inputMode="decimal"
              pattern={effortPattern}
              data-invalid={text.notAnEffort}
              after="%"
              value={form.values.efforts[index] ?? ''}
              error={form.errors[`efforts.${index}`] || undefined}
              onChange={(value) => form.set({ efforts: { ...form.values.efforts, [index]: value } })}
            />
          ))}
        </div>
      </FieldGroup>
    </FormDialog>
  );
}
