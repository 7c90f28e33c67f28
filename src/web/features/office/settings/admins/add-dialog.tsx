import type { User } from '#contract/features/office/admins/endpoints.ts';
import { RadioChips, SelectField } from '#web/ui/choice-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';

const ways = ['invite', 'promote'] as const;

interface AddDialogProps {
  /** The accounts that are not admins yet. */
  candidates: User[];
  onAdded: (admin: User) => void;
  onClose: () => void;
}

export function AddDialog({ candidates, onAdded, onClose }: AddDialogProps) {
  const [{ admins: text, fields }, ui] = [useText(), useUiText()];
  const form = useForm<{ way: (typeof ways)[number]; id: string; name: string; email: string }>({
    initial: { way: 'invite', id: '', name: '', email: '' },
    async submit({ way, id, name, email }) {
      const admin = await (way === 'invite'
        ? api.call('POST /api/admins', { name, email })
        : api.call('PUT /api/admins/{id}', { id }));
      return () => {
        onClose();
        onAdded(admin);
      };
    },
  });
  const { way } = form.values;

  return (
    <FormDialog title={text.add} submitLabel={text.submit[way]} form={form} onClose={onClose}>
      {candidates.length > 0 && (
        <RadioChips
          label={text.who}
          options={ways.map((value) => ({ value, label: text.ways[value] }))}
          {...form.field('way')}
        />
      )}
      {way === 'invite' ? (
        <>
          <TextField label={fields.name} autoComplete="off" required {...form.field('name')} />
          <TextField label={fields.email} type="email" autoComplete="off" required {...form.field('email')} />
        </>
      ) : (
        <SelectField
          label={text.account}
          placeholder={ui.choose}
          options={candidates.map(({ id, name, email }) => ({ value: id, label: `${name} (${email})` }))}
          required
          {...form.field('id')}
        />
      )}
      <Notice tone="warn">{text.warning}</Notice>
    </FormDialog>
  );
}
