import { FormDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { PasswordField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from '../api.ts';
import { useText } from '../messages/index.ts';

export function PasswordDialog({ onClose }: { onClose: () => void }) {
  const text = useText().password;
  const ui = useUiText();
  const form = useForm({
    initial: { oldPassword: '', newPassword: '', confirmation: '' },
    check: ({ newPassword, confirmation }) => ({
      confirmation: newPassword !== confirmation && ui.passwordMismatch,
    }),
    failure: text.failed,
    async submit({ oldPassword, newPassword }) {
      await api.call('PUT /api/user/password', { oldPassword, newPassword });
      toast(text.changed);
      return onClose;
    },
  });
  const needed = { required: true, 'data-missing': text.allRequired };

  return (
    <FormDialog title={text.change} subtitle={text.hint} width="narrow" form={form} onClose={onClose}>
      <PasswordField
        label={text.old}
        autoComplete="current-password"
        data-autofocus
        {...needed}
        {...form.field('oldPassword')}
      />
      <PasswordField label={text.new} hint={ui.passwordHint} {...needed} {...form.field('newPassword')} />
      <PasswordField label={text.confirmation} {...needed} {...form.field('confirmation')} />
    </FormDialog>
  );
}
