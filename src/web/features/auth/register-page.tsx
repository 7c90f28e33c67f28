import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from 'react-router';
import { beginSession } from '#web/lib/session.ts';
import { AddressFields, addressValues } from '#web/ui/address-fields.tsx';
import { FieldGroup, Form, SubmitButton } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { PasswordField, TextField } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { AuthLayout } from './auth-layout.tsx';
import { useText } from './messages/index.ts';
import { PlanChoice } from './plan-choice.tsx';

function RegisterForm() {
  const [text, ui] = [useText(), useUiText()];
  const navigate = useNavigate();
  const form = useForm({
    initial: { name: '', email: '', password: '', confirmation: '', centerName: '', ...addressValues() },
    check: ({ password, confirmation }) => ({
      confirmation: password !== confirmation && ui.passwordMismatch,
    }),
    async submit({ confirmation: _confirmation, ...registration }) {
      await beginSession(await api.call('POST /api/auth/register', { ...registration, plan: 'decouverte' }));
      await navigate('/', { replace: true });
    },
  });

  return (
    <Form form={form} actions={<SubmitButton form={form}>{text.register.submit}</SubmitButton>}>
      <TextField label={text.register.name} autoComplete="name" required {...form.field('name')} />
      <TextField label={text.email} type="email" autoComplete="username" required {...form.field('email')} />
      <PasswordField label={text.password} hint={ui.passwordHint} required {...form.field('password')} />
      <PasswordField label={text.confirmation} required {...form.field('confirmation')} />
      <FieldGroup title={text.register.center} hint={text.register.centerHint}>
        <TextField
          label={text.register.centerName}
          autoComplete="organization"
          {...form.field('centerName')}
        />
        <AddressFields form={form} context="register" />
      </FieldGroup>
      <PlanChoice />
    </Form>
  );
}

export default function RegisterPage() {
  const text = useText();
  const { data: options } = useQuery(api.query('GET /api/auth/options'));
  return (
    <AuthLayout title={text.register.title} subtitle={text.register.subtitle}>
      {options?.registration === false ? <Notice>{text.register.closed}</Notice> : <RegisterForm />}
      <p className="text-center text-[15px] text-quiet">
        {text.register.hasAccount}{' '}
        <Link to="/login" className="link">
          {text.login.submit}
        </Link>
      </p>
    </AuthLayout>
  );
}
