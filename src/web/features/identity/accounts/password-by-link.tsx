import { toast } from '#web/ui/toasts.tsx';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { ApiError, messageOf } from '#web/lib/api.ts';
import { useLater } from '#web/lib/use-later.ts';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { PasswordField } from '#web/ui/text-fields.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { AuthLayout } from './auth-layout.tsx';
import { useText } from './messages/index.ts';

const routes = { invite: 'POST /api/auth/accept-invite', reset: 'POST /api/auth/reset' } as const;

/** The page that an invitation or a reset link opens. */
export function PasswordByLink({ kind }: { kind: keyof typeof routes }) {
  const text = useText();
  const ui = useUiText();
  const words = text[kind];
  const navigate = useNavigate();
  const token = useSearchParams()[0].get('token') ?? '';
  const [isDone, setDone] = useState(false);
  const [mustReplace, setMustReplace] = useState(false);

  const link = useQuery({
    queryKey: ['link', token],
    queryFn: () =>
      api.call('POST /api/auth/check-link', { token, kind: kind === 'invite' ? 'invitation' : kind }),
    enabled: token !== '' && !isDone,
  });
  useLater(isDone, 1500, () => {
    toast(words.done, { milliseconds: 6000 });
    void navigate('/login', { replace: true, state: { email: link.data?.email } });
  });
  const isDead = link.error instanceof ApiError && link.error.status === 400;
  const form = useForm({
    refreshes: false,
    initial: { password: '', newPassword: '', confirmation: '' },
    check: ({ password, newPassword, confirmation }) => ({
      confirmation: (mustReplace ? newPassword : password) !== confirmation && ui.passwordMismatch,
    }),
    async submit({ password, newPassword }) {
      try {
        await api.call(routes[kind], { token, password, ...(mustReplace && { newPassword }) });
        setDone(true);
      } catch (error) {
        if (error instanceof ApiError && error.answer.code === 'password_must_change') {
          setMustReplace(true);
          form.set({ confirmation: '' });
        }
        throw error;
      }
    },
  });

  return (
    <AuthLayout
      title={words.title}
      subtitle={kind === 'invite' && link.data ? text.invite.from(link.data.centerName) : words.subtitle}
    >
      {!token && (
        <Notice tone="bad">
          <p className="font-semibold">{words.noToken}</p>
          {text.openWholeLink}
        </Notice>
      )}
      {isDone && <Notice tone="good">{words.done}</Notice>}
      {isDead && !isDone && <Notice tone="bad">{messageOf(link.error)}</Notice>}
      {token && !isDone && !isDead && (
        <Form form={form} actions={<SubmitButton form={form}>{words.submit}</SubmitButton>}>
          {link.data && (
            <>
              <p className="font-semibold wrap-anywhere">{link.data.email}</p>
              {/* A password manager saves the password under this name. */}
              <input hidden readOnly autoComplete="username" value={link.data.email} />
            </>
          )}
          {kind === 'invite' && <p className="text-[15px] text-quiet">{text.invite.usual}</p>}{' '}
          <PasswordField
            label={text.password}
            hint={ui.passwordHint}
            required
            data-missing={words.noPassword}
            {...form.field('password')}
          />
          {mustReplace && (
            <PasswordField label={text.invite.replacement} required {...form.field('newPassword')} />
          )}{' '}
          <PasswordField label={text.confirmation} {...form.field('confirmation')} />
        </Form>
      )}
      <Link to="/login" className="link self-center text-[15px]">
        {text.backToLogin}
      </Link>
    </AuthLayout>
  );
}
