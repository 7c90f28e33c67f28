import { useText } from './messages/index.ts';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useLanguage } from '#web/lib/language.ts';
import { useForm } from '#web/ui/use-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { leaveNames } from '#contract/features/people/nannies/wording.ts';
import { api } from './api.ts';
import { TextField } from '#web/ui/text-fields.tsx';
import type { StaffLeave } from '#contract/features/care/rota/endpoints.ts';
import { RadioChips, SelectField, optionsOf } from '#web/ui/choice-fields.tsx';
import type { Named } from '#contract/fields.ts';
import { type LeaveKind, leaveKinds } from '#contract/features/people/nannies/rules.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import type { Day } from '#contract/days.ts';

interface LeaveDialogProps {
  /** Someone who is missing from the rota on `date`, most often through illness. */
  person?: Named;
  date?: Day;
  onSaved?: (leave: StaffLeave) => void;
  onClose: () => void;
}

export function LeaveDialog({ person, date, onSaved, onClose }: LeaveDialogProps) {
  const all = useText();
  const language = useLanguage();
  const me = useMe();
  const text = all.leave;
  const choosesPerson = me.managesCare && !person;
  const team = useQuery({ ...api.query('GET /api/nannies'), enabled: choosesPerson }).data ?? [];
  const form = useForm({
    initial: {
      nannyId: person?.id ?? me.nannyId ?? '',
      kind: (person ? 'illness' : 'holiday') as LeaveKind,
      firstDay: String(date ?? ''),
      lastDay: String(date ?? ''),
    },
    async submit(values) {
      const leave = await api.call('POST /api/staff-leave', values);
      toast(leave.status === 'asked' ? text.sent : text.recorded);
      return () => {
        onClose();
        onSaved?.(leave);
      };
    },
  });
  return (
    <FormDialog
      title={me.managesCare ? text.add : text.ask}
      subtitle={person?.name}
      width="narrow"
      form={form}
      onClose={onClose}
    >
      {choosesPerson && (
        <SelectField
          label={all.person}
          placeholder=""
          required
          options={optionsOf(team)}
          {...form.field('nannyId')}
        />
      )}
      <RadioChips
        label={text.kind}
        hint={text.kindHint}
        options={leaveKinds.map((value) => ({ value, label: leaveNames[language][value] }))}
        {...form.field('kind')}
      />
      <FieldRow>
        <TextField
          label={text.firstDay}
          type="date"
          required
          {...form.field('firstDay')}
          onChange={(firstDay) =>
            form.set({ firstDay, lastDay: form.values.lastDay < firstDay ? firstDay : form.values.lastDay })
          }
        />
        <TextField label={text.lastDay} type="date" required {...form.field('lastDay')} />
      </FieldRow>
    </FormDialog>
  );
}
