import { firstDayOf, monthOf, toMonth, yearOf } from '#contract/days.ts';
import type { Declaration, GuardianHousehold } from '#contract/features/money/psu/endpoints.ts';
import { useLanguage } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldGroup } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { useEditForm } from '#web/ui/use-edit-form.ts';
import { api } from './api.ts';
import { Declarations } from './declarations.tsx';
import {
  HouseholdFields,
  householdValues,
  readHousehold,
  type HouseholdValues,
} from './household-fields.tsx';
import { useText } from './messages/index.ts';

interface HouseholdDialogProps {
  household: GuardianHousehold;
  onClose: () => void;
}

export function HouseholdDialog({ household, onClose }: HouseholdDialogProps) {
  const { households: text, fields, declarations: history } = useText();
  const { today } = useMe();
  const language = useLanguage();
  const { parent, childNames, declarations } = household;
  const parentId = parent.id;
  const latest = declarations.at(-1);
  const blank = { monthlyResources: '', children: String(childNames.length || 1), disabledChildren: '0' };

  // Resources are those of a calendar year, and a first declaration must reach a contract that has already begun.
  const start = firstDayOf(latest ? monthOf(today) : toMonth(yearOf(today), 1));

  const form = useEditForm({
    record: household,
    read: async (saved) =>
      (await api.call('GET /api/households')).find((other) => other.parent.id === parentId) ?? saved,
    valuesOf(saved): HouseholdValues & { from: string } {
      const last = saved.declarations.at(-1);
      return { from: start, ...(last ? householdValues(last, language) : blank) };
    },
    async submit({ from, ...values }, edit) {
      // A declaration is whole, and its day may be another than that of the one on show.
      const inForce = edit.record.declarations.findLast((declaration) => declaration.from <= from);
      const { monthlyResources = null, children = null, disabledChildren = null } = inForce ?? {};
      const was = { monthlyResources, children, disabledChildren };
      await api.call('PUT /api/households/{parentId}/{from}', {
        parentId,
        from,
        ...readHousehold(values),
        was,
      });
      toast(text.saved);
      return onClose;
    },
  });
  const remove = useAction(async (declaration: Declaration) => {
    await api.call('DELETE /api/households/{parentId}/{from}', { parentId, from: declaration.from });
    toast(text.removed, {
      undo: () => api.call('PUT /api/households/{parentId}/{from}', { parentId, ...declaration }),
    });
  });

  return (
    <FormDialog title={text.of(parent.name)} subtitle={text.privacy} form={form} onClose={onClose}>
      <div className="grid grid-cols-2 gap-4">
        <HouseholdFields field={form.field} />
        <TextField
          type="date"
          label={fields.from}
          hint={fields.fromHint}
          required
          className="col-span-2"
          {...form.field('from')}
        />
      </div>
      {declarations.some(({ from }) => from === form.values.from) && <Notice>{text.replaces}</Notice>}
      {latest && (
        <FieldGroup title={history.title}>
          <Declarations declarations={declarations} onRemove={remove.run} />
        </FieldGroup>
      )}
    </FormDialog>
  );
}
