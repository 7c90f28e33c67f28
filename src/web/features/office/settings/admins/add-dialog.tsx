import { type ManagerRole, managerRoles } from '#contract/rights.ts';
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
  /** The accounts that are not admins. */
  candidates: User[];
  onAdded: (admin: User) => void;
  onClose: () => void;
}

export function AddDialog({ candidates, onAdded, onClose }: AddDialogProps) {
  const { admins: text, fields, roles } = useText();
  const ui = useUiText();
  const form = useForm<{
    way: (typeof ways)[number];
    role: ManagerRole;
    id: string;
    name: string;
    email: string;
  }>({
    initial: { way: 'invite', role: 'admin', id: '', name: '', email: '' },
    async submit({ way, role, id, name, email }) {
      const admin = await (way === 'invite'
        ? api.call('POST /api/admins', { name, email, role })
        : api.call('PUT /api/admins/{id}', { id, role }));
      return () => {
        onClose();
        onAdded(admin);
      };
    },
  });
  const { way, role } = form.values;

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
      <RadioChips
        label={text.role}
        options={managerRoles.map((value) => ({ value, label: roles[value] }))}
        {...form.field('role')}
      />
      <Notice tone="warn">{role === 'admin' ? text.warning : text.financeWarning}</Notice>
    </FormDialog>
  );
}
