import { useState } from 'react';
import { useMe } from '#web/lib/session.ts';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { useEditForm, type Edit } from '#web/ui/use-edit-form.ts';
import { notSent, type FieldErrors } from '#web/ui/use-form.ts';
import type { Member } from './accounts.ts';
import { useDirectoryText } from './messages/index.ts';
import { hasCredentials, hasNewEmail, type SignInValues } from './sign-in-fields.tsx';

interface MemberFormOptions<Person, Values> {
  /** Left out for someone new. */
  member: Person | undefined;
  read: (member: Person) => Promise<Person>;
  valuesOf: (member?: Person) => Values;
  check?: (values: Values) => FieldErrors;
  save: (values: Values, edit?: Edit<Person, Values>) => Promise<Member>;
  onSaved: (saved: Member, values: Values) => void;
  failure: string;
}

/** The form of a record with a sign-in. Render `resetDialog`: it asks before signing someone else out. */
export function useMemberForm<Person extends Member, Values extends SignInValues>({
  member,
  check,
  save,
  onSaved,
  failure,
  ...options
}: MemberFormOptions<Person, Values>) {
  const text = useDirectoryText();
  const ui = useUiText();
  const me = useMe();
  const [question, ask] = useState<{ about: 'reset' | 'newEmail'; answer: (isAgreed: boolean) => void }>();

  async function confirm(about: 'reset' | 'newEmail'): Promise<void> {
    const isAgreed = await new Promise<boolean>((answer) => ask({ about, answer }));
    ask(undefined);
    if (!isAgreed) throw notSent;
  }

  const form = useEditForm({
    ...options,
    record: member,
    failure: ({ password }) => (password && member?.userId ? text.reset.failed : failure),
    check: (values) => ({
      confirmation: hasCredentials(values) && values.password !== values.confirmation && ui.passwordMismatch,
      ...check?.(values),
    }),
    async submit(values, edit) {
      const other = edit?.record.userId && edit.record.userId !== me.id ? edit.record : undefined;
      if (other && values.password !== '') await confirm('reset');
      else if (other?.signIn === 'active' && hasNewEmail(values, other)) await confirm('newEmail');
      const saved = await save(values, edit);
      return () => onSaved(saved, values);
    },
  });

  const resetDialog = question && member && (
    <ConfirmDialog
      refreshes={false}
      title={text[question.about].title}
      submitLabel={text[question.about].confirm}
      isDangerous
      onConfirm={async () => question.answer(true)}
      onClose={() => question.answer(false)}
    >
      <p>{text[question.about].text(member.name)}</p>
    </ConfirmDialog>
  );
  return { form: { ...form, busy: form.busy && !question }, resetDialog };
}
