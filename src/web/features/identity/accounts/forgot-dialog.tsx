import { useState } from 'react';
import { Dialog } from '#web/ui/dialog.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

export default function ForgotDialog({
  email,
  canMail,
  onClose,
}: {
  email: string;
  canMail: boolean;
  onClose: () => void;
}) {
  const text = useText();
  const [isSent, setSent] = useState(false);
  const form = useForm({
    refreshes: false,
    initial: { email },
    submit: (values) => api.call('POST /api/auth/forgot', values).then(() => setSent(true)),
  });

  const noMail = <Notice tone="warn">{text.forgot.noMail}</Notice>;
  if (isSent) {
    return (
      <Dialog title={text.forgot.title} width="narrow" onClose={onClose}>
        {canMail ? <Notice tone="good">{text.forgot.sent}</Notice> : <Notice>{text.forgot.kept}</Notice>}
      </Dialog>
    );
  }
  return (
    <FormDialog
      title={text.forgot.title}
      width="narrow"
      form={form}
      submitLabel={text.forgot.submit}
      onClose={onClose}
    >
      {canMail ? <p className="text-quiet">{text.forgot.intro}</p> : noMail}
      <TextField
        label={text.email}
        type="email"
        autoComplete="username"
        required
        data-autofocus
        {...form.field('email')}
      />
    </FormDialog>
  );
}
