import { useState } from 'react';
import { refresh } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { ConfirmDialog } from '../form-dialog.tsx';
import { useUiText } from '../messages/index.ts';
import { useForm, type FieldErrors } from '../use-form.ts';
import type { Member } from './accounts.ts';
import { useDirectoryText } from './messages/index.ts';
import { hasCredentials, type SignInValues } from './sign-in-fields.tsx';

interface MemberFormOptions<Values> {
  /** Left out for someone new. */
  member?: Member;
  initial: Values;
  check?: (values: Values) => FieldErrors;
  save: (values: Values) => Promise<Member>;
  onSaved: (saved: Member, values: Values) => void;
  failure: string;
}

/** The form of a record with a sign-in. Render `resetDialog`: it asks before replacing someone else's password. */
export function useMemberForm<Values extends SignInValues>(options: MemberFormOptions<Values>) {
  const { member, initial, check, save, onSaved, failure } = options;
  const [text, ui, me] = [useDirectoryText().reset, useUiText(), useMe()];
  const [isAsking, setAsking] = useState(false);

  async function send(values: Values): Promise<void> {
    const saved = await save(values);
    await refresh();
    onSaved(saved, values);
  }

  const form = useForm({
    initial,
    failure,
    check: (values) => ({
      confirmation: hasCredentials(values) && values.password !== values.confirmation && ui.passwordMismatch,
      ...check?.(values),
    }),
    async submit(values) {
      const isReset = values.password !== '' && member?.userId && member.userId !== me.id;
      if (isReset) setAsking(true);
      else await send(values);
    },
  });

  function backToForm(): void {
    setAsking(false);
    form.set({}); // Nothing was sent, so there is still typing to protect.
  }

  const resetDialog = isAsking && member && (
    <ConfirmDialog
      title={text.title}
      submitLabel={text.confirm}
      failure={text.failed}
      isDangerous
      onConfirm={() => send(form.values)}
      onClose={backToForm}
    >
      <p>{text.text(member.name)}</p>
    </ConfirmDialog>
  );
  return { form, resetDialog };
}
