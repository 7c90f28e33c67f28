import { CodeField } from '#web/features/identity/shared/code/field.tsx';
import { forgetPrivate } from '#web/lib/storage.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { PasswordField, TextField } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

interface DeletionDialogProps {
  email: string;
  /** Unknown to someone who is not signed in. */
  centerName?: string;
  centerId: string | undefined;
  needsCode: boolean;
  onClose: () => void;
}

export function DeletionDialog({ email, centerName, centerId, needsCode, onClose }: DeletionDialogProps) {
  const { deletion: text, byPassword } = useText();
  const form = useForm({
    refreshes: false,
    initial: { centerName: '', password: '', code: '' },
    async submit(confirmation) {
      await api.call('POST /api/centers/deletion', { email, centerId, ...confirmation });
      // A full page load, so that nothing of the centre stays in memory.
      forgetPrivate();
      location.replace('/export?deleted');
    },
  });
  return (
    <FormDialog
      title={text.question}
      width="narrow"
      form={form}
      submitLabel={text.confirm}
      isDangerous
      onClose={onClose}
    >
      <p>{text.consequence}</p>
      <Notice tone="warn">{text.invoices}</Notice>
      <TextField
        label={text.name}
        hint={centerName && text.nameHint(centerName)}
        autoComplete="off"
        required
        {...form.field('centerName')}
      />
      <PasswordField
        label={byPassword.password}
        autoComplete="current-password"
        required
        {...form.field('password')}
      />
      {needsCode && <CodeField {...form.field('code')} />}
    </FormDialog>
  );
}
