import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import type { Me } from '#contract/features/accounts/endpoints.ts';
import { beginSession } from '#web/lib/session.ts';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { PasswordField, TextField } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { AuthLayout } from './auth-layout.tsx';
import { DemoEntry } from './demo-entry.tsx';
import { ForgotDialog } from './forgot-dialog.tsx';
import { useText } from './messages/index.ts';

export default function LoginPage() {
  const text = useText();
  const navigate = useNavigate();
  const sentFrom = useLocation().state as { wanted?: string } | null;
  const { data: options } = useQuery(api.query('GET /api/auth/options'));
  const [isForgotOpen, setForgotOpen] = useState(false);

  async function enter(me: Me): Promise<void> {
    await beginSession(me);
    await navigate(sentFrom?.wanted ?? '/dashboard', { replace: true });
  }

  const form = useForm({
    initial: { email: '', password: '' },
    submit: async (credentials) => enter(await api.call('POST /api/auth/login', credentials)),
  });

  return (
    <AuthLayout title={text.login.title} subtitle={text.login.subtitle}>
      <Form form={form} actions={<SubmitButton form={form}>{text.login.submit}</SubmitButton>}>
        <TextField
          label={text.email}
          type="email"
          autoComplete="username"
          required
          {...form.field('email')}
        />
        <PasswordField
          label={text.password}
          autoComplete="current-password"
          required
          {...form.field('password')}
        />
        <button
          type="button"
          className="link -my-2 min-h-11 self-start text-[15px]"
          onClick={() => setForgotOpen(true)}
        >
          {text.login.forgot}
        </button>
      </Form>
      {options?.registration !== false && (
        <p className="text-center text-[15px] text-quiet">
          {text.login.noAccount}{' '}
          <Link to="/register" className="link whitespace-nowrap">
            {text.login.register}
          </Link>
        </p>
      )}
      {options?.demo && <DemoEntry onEnter={enter} />}
      {isForgotOpen && (
        <ForgotDialog
          email={form.values.email}
          canMail={options?.mail !== false}
          onClose={() => setForgotOpen(false)}
        />
      )}
    </AuthLayout>
  );
}
