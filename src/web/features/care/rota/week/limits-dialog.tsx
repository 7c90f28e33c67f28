import { useText } from '../messages/index.ts';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { legalLimits } from '#contract/features/care/rota/rules.ts';
import { api } from '../api.ts';
import type { WorkLimits } from '#contract/features/care/rota/endpoints.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';

const keys = Object.keys(legalLimits) as (keyof WorkLimits)[];
const convert = <From, To>(values: Record<keyof WorkLimits, From>, to: (value: From) => To) =>
  Object.fromEntries(keys.map((key) => [key, to(values[key])])) as Record<keyof WorkLimits, To>;

export function LimitsDialog({ limits, onClose }: { limits: WorkLimits; onClose: () => void }) {
  const text = useText().workLimits;
  const form = useEditForm({
    record: limits,
    read: () => api.call('GET /api/rota/limits'),
    valuesOf: (saved) => convert(saved, String),
    submit: (_values, edit) =>
      api
        .call(
          'PUT /api/rota/limits',
          edit.changes((values) => convert(values, Number)),
        )
        .then(() => onClose),
  });
  return (
    <FormDialog title={text.title} form={form} onClose={onClose}>
      <p className="text-quiet">{text.hint}</p>
      <FieldRow>
        {keys.map((key) => (
          <TextField
            key={key}
            label={text[key]}
            type="number"
            min={0}
            step="any"
            required
            {...form.field(key)}
          />
        ))}
      </FieldRow>
    </FormDialog>
  );
}
