import { Plus, X } from 'lucide-react';
import { maxLeavePeriods } from '#contract/features/money/contracts/rules.ts';
import { Button, IconButton } from '#web/ui/button.tsx';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import type { FormState } from '#web/ui/use-form.ts';
import { useText } from '../messages/index.ts';
import type { Values } from './values.ts';

const ends = ['firstDay', 'lastDay'] as const;

export function LeaveFields({ form }: { form: FormState<Values> }) {
  const text = useText().leave;
  const { leave, weeks } = form.values;
  if (weeks.flat().length === 0 && leave.length === 0) return null;
  return (
    <FieldGroup title={text.title} hint={text.hint}>
      {leave.map((period, index) => (
        // oxlint-disable-next-line react/no-array-index-key -- a period being typed has only its place
        <div key={index} className="flex items-start gap-1">
          <div className="min-w-0 grow">
            <FieldRow>
              {ends.map((end) => (
                <TextField
                  key={end}
                  type="date"
                  required
                  label={text[end]}
                  name={`leave.${index}.${end}`}
                  error={form.errors[`leave.${index}.${end}`] || undefined}
                  value={period[end]}
                  onChange={(day) => form.set({ leave: leave.with(index, { ...period, [end]: day }) })}
                />
              ))}
            </FieldRow>
          </div>
          <IconButton
            icon={X}
            label={text.remove}
            className="mt-6"
            onClick={() => form.set({ leave: leave.toSpliced(index, 1) })}
          />
        </div>
      ))}
      {leave.length < maxLeavePeriods && (
        <Button
          icon={Plus}
          className="self-start"
          onClick={() => form.set({ leave: [...leave, { firstDay: '', lastDay: '' }] })}
        >
          {text.add}
        </Button>
      )}
    </FieldGroup>
  );
}
