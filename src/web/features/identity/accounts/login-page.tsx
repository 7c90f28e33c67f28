import { deviceKey } from './device.ts';
import { useQuery } from '@tanstack/react-query';
import { Suspense, useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import type * as consent from '#contract/features/people/children/consent-endpoints.ts';
import { ApiError, client } from '#web/lib/api.ts';
import { useLanguage } from '#web/lib/language.ts';
import { lazyWithTexts } from '#web/lib/lazy.ts';
import { beginSession } from '#web/lib/session.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { CredentialFields } from '#web/ui/credential-fields.tsx';
import { Form, SubmitButton } from '#web/ui/form.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { useForm, notSent } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { AuthLayout } from './auth-layout.tsx';
import { DemoEntry } from './demo-entry.tsx';
import { useEntryText } from './messages/entry/index.ts';

const ForgotDialog = lazyWithTexts(() => import('./forgot-dialog.tsx'));

const CodeFields = lazyWithTexts(() => import('./code-fields.tsx'));

export default function LoginPage() {
  const text = useEntryText();
  const language = useLanguage();
  const navigate = useNavigate();
  const sentFrom = useLocation().state as { wanted?: string; email?: string } | null;
  const { data: options } = useQuery(api.query('GET /api/auth/options'));
  const [isForgotOpen, setForgotOpen] = useState(false);
  const [subscription, setSubscription] = useState<{ prefillEmail: string; subscribeToken: string }>();

  const [isLockedOut, setLockedOut] = useState(false);
  const [needsCode, setNeedsCode] = useState(false);
  async function enter(me: Me): Promise<void> {
    await beginSession(me);
    await navigate(sentFrom?.wanted ?? '/dashboard', { replace: true });
  }

  const form = useForm({
    refreshes: false,
    initial: { email: sentFrom?.email ?? '', password: '', code: '', remember: false },
    async submit(credentials) {
      setSubscription(undefined);
      setLockedOut(false);
      try {
        await enter(await api.call('POST /api/auth/login', { ...credentials, device: deviceKey() }));
      } catch (error) {
        if (error instanceof ApiError && error.answer.code === 'code_needed' && !needsCode) {
          setNeedsCode(true);
          throw notSent;
        }
        const subscribeToken = error instanceof ApiError && error.answer.subscribeToken;
        if (subscribeToken) setSubscription({ prefillEmail: credentials.email.trim(), subscribeToken });
        else if (error instanceof ApiError && error.status === 402) setLockedOut(true);
        throw error;
      }
    },
  });

  const withdraw = useAction(
    async () => {
      const { children } = await client<typeof consent>().call(
        'POST /api/photo-consent/withdrawal',
        form.values,
      );
      toast(children > 0 ? text.login.withdrawn : text.login.nothingToWithdraw, { milliseconds: 6000 });
    },
    { readsOnly: true },
  );

  const actions = (
    <>
      {isLockedOut && (
        <Button busy={withdraw.busy} onClick={() => withdraw.run()}>
          {text.login.withdraw}
        </Button>
      )}
      {subscription && (
        <ButtonLink
          to={`${addressIn(language, '/tarifs')}?${new URLSearchParams(subscription)}`}
          reloadDocument
          variant="primary"
        >
          {text.login.subscribe}
        </ButtonLink>
      )}
      {subscription && <ButtonLink to="/export">{text.login.exportCenter}</ButtonLink>}
      <SubmitButton form={form} variant={subscription ? 'secondary' : 'primary'}>
        {text.login.submit}
      </SubmitButton>
    </>
  );

  return (
    <AuthLayout title={text.login.title} subtitle={text.login.subtitle}>
      <Form form={form} actions={actions}>
        <CredentialFields form={form} labels={text} />{' '}
        <Suspense>
          {needsCode && <CodeFields code={form.field('code')} remember={form.field('remember')} />}
        </Suspense>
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
      <Suspense>
        {isForgotOpen && (
          <ForgotDialog
            email={form.values.email}
            canMail={options?.mail !== false}
            onClose={() => setForgotOpen(false)}
          />
        )}
      </Suspense>
    </AuthLayout>
  );
}
