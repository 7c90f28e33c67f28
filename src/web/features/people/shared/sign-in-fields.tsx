import { EndAccess } from './end-access.tsx';
import { limits } from '#contract/limits.ts';
import { useMe } from '#web/lib/session.ts';
import { Checkbox, SelectField } from '#web/ui/choice-fields.tsx';
import { FieldGroup, FieldRow } from '#web/ui/form.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { PasswordField, TextField } from '#web/ui/text-fields.tsx';
import type { Bound, FieldErrors } from '#web/ui/use-form.ts';
import { useAccounts, useSendsMail, type Member } from './accounts.ts';
import { useDirectoryText } from './messages/index.ts';

export function signInValues(member?: Member) {
  return {
    userId: '',
    noEmail: member?.email === null,
    email: member?.email ?? '',
    password: '',
    confirmation: '',
    currentPassword: '',
  };
}

export type SignInValues = ReturnType<typeof signInValues>;

/** Whether the e-mail and password fields are on show. When they are not, what they hold is ignored. */
export const hasCredentials = ({ userId, noEmail }: SignInValues) => !userId && !noEmail;

export function newSignIn(values: SignInValues) {
  const { userId, email, password } = values;
  return hasCredentials(values) ? { email, password } : { userId: userId || undefined };
}

export const hasNewEmail = ({ email }: { email: string }, saved: { email: string | null }) =>
  email.trim().toLowerCase() !== saved.email;

export function changedSignIn(values: SignInValues) {
  const { email, password: newPassword, currentPassword } = values;
  return hasCredentials(values) ? { email, newPassword, currentPassword } : { email: null };
}

/** Whoever changes their own address proves who they are. */
export function CurrentPasswordField(field: Bound<string>) {
  const text = useDirectoryText().signIn;
  return (
    <PasswordField
      required
      autoComplete="current-password"
      label={text.currentPassword}
      hint={text.currentPasswordHint}
      {...field}
    />
  );
}

interface SignInForm {
  values: SignInValues;
  errors: FieldErrors;
  set: (changes: Partial<SignInValues>) => void;
}

interface SignInFieldsProps {
  form: SignInForm;
  /** Left out for someone new. */
  member?: Member;
  emailRequired?: boolean;
}

function Credentials({ form, member, emailRequired }: SignInFieldsProps) {
  const text = useDirectoryText();
  const sendsMail = useSendsMail();
  const { min, max } = limits.passwordLength;
  const hasAccount = Boolean(member?.userId);
  const isOwn = useMe().id === member?.userId;
  const invites = sendsMail ? text.signIn.blankMails : text.signIn.blankLinks;
  const bound = (name: 'email' | 'password' | 'confirmation' | 'currentPassword') => ({
    name,
    value: form.values[name],
    error: form.errors[name] || undefined,
    onChange: (value: string) => form.set({ [name]: value }),
  });
  return (
    <>
      <TextField
        label={text.email}
        type="email"
        autoComplete="off"
        required={emailRequired || hasAccount || form.values.password !== ''}
        {...bound('email')}
      />
      <FieldRow>
        <PasswordField
          label={hasAccount ? text.signIn.newPassword : text.signIn.password}
          optional
          hint={`${text.signIn.length(min, max)} ${member?.email ? text.signIn.blankKeeps : invites}`}
          pattern={`.{${min},${max}}`}
          data-invalid={text.signIn.length(min, max)}
          {...bound('password')}
        />
        <PasswordField label={text.signIn.confirmation} {...bound('confirmation')} />
      </FieldRow>
      {member && isOwn && hasNewEmail(form.values, member) && (
        <CurrentPasswordField {...bound('currentPassword')} />
      )}
    </>
  );
}

interface AccountChoiceProps {
  /** The link from an account to this kind of record. An account that has one is not offered. */
  link: 'nannyId' | 'parentId';
  /** Lets the form fill in the name that the account already has. */
  onChooseAccount: (name: string) => void;
}

function AccountChoice({ form, link, onChooseAccount }: AccountChoiceProps & { form: SignInForm }) {
  const text = useDirectoryText().signIn;
  const offered = useAccounts().filter((account) => account[link] === null);
  function choose(userId: string): void {
    form.set({ userId });
    const account = offered.find(({ id }) => id === userId);
    if (account) onChooseAccount(account.name);
  }
  return (
    <SelectField
      name="userId"
      label={text.account}
      hint={text.accountHint}
      placeholder={text.newAccount}
      options={offered.map(({ id, name, email }) => ({ value: id, label: `${name} (${email})` }))}
      value={form.values.userId}
      error={form.errors.userId || undefined}
      onChange={choose}
    />
  );
}

/** How someone signs in: with the account they have, with a password, by invitation, or not at all. */
export function SignInFields(props: SignInFieldsProps & AccountChoiceProps) {
  const { form, member } = props;
  const text = useDirectoryText().signIn;
  const me = useMe();
  const account = useAccounts().find(({ id }) => id === member?.userId);
  const mayEndAccess =
    me.managesPeople && !me.center.isDemo && member?.signIn === 'active' && member.userId !== me.id;
  if (account?.isAdmin && account.id !== me.id) return <Notice>{text.anotherAdmin}</Notice>;

  return (
    <FieldGroup title={text.title}>
      {!member && !form.values.noEmail && <AccountChoice {...props} />}
      {me.managesPeople && !member?.userId && !form.values.userId && (
        <Checkbox
          label={text.noEmail}
          hint={form.values.noEmail ? text.noEmailHint : undefined}
          value={form.values.noEmail}
          onChange={(noEmail) => form.set({ noEmail })}
        />
      )}
      {hasCredentials(form.values) && <Credentials {...props} />}{' '}
      {mayEndAccess && member?.userId && <EndAccess id={member.userId} name={member.name} />}
    </FieldGroup>
  );
}
