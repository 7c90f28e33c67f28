import type { Bound } from './use-form.ts';
import { PasswordField, TextField } from './text-fields.tsx';

interface CredentialFieldsProps {
  form: { field: (name: 'email' | 'password') => Bound<string> };
  labels: { email: string; password: string };
}

/** An existing account's address and password, marked so that a password manager fills them in. */
export function CredentialFields({ form, labels }: CredentialFieldsProps) {
  return (
    <>
      <TextField
        label={labels.email}
        type="email"
        autoComplete="username"
        required
        {...form.field('email')}
      />
      <PasswordField
        label={labels.password}
        autoComplete="current-password"
        required
        {...form.field('password')}
      />
    </>
  );
}
