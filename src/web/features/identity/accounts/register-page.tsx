import { deviceKey } from './device.ts';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import type { PaidPlan } from '#contract/features/hosting/subscriptions/rules.ts';
import { plans } from '#contract/features/identity/centers/rules.ts';
import { AddressFields, addressValues } from '#web/features/identity/shared/address-fields.tsx';
import { useLanguage } from '#web/lib/language.ts';
import { beginSession } from '#web/lib/session.ts';
import { FieldGroup, Form, SubmitButton } from '#web/ui/form.tsx';
import { useUiText } from '#web/ui/messages/index.ts';
import { Notice } from '#web/ui/notice.tsx';
import { PasswordField, TextField } from '#web/ui/text-fields.tsx';
import { toastError } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { AuthLayout } from './auth-layout.tsx';
import { useText } from './messages/index.ts';
import { PlanChoice } from './plan-choice.tsx';
import { goHomeAsNewcomer } from './welcome.tsx';

function Terms() {
  const text = useText().register.terms;
  const language = useLanguage();
  const link = (path: string, label: string) => (
    <a href={addressIn(language, path)} target="_blank" className="link underline">
      {label}
    </a>
  );
  return (
    <p className="text-center text-sm text-quiet">
      {text.before} {link('/cgu', text.terms)} {text.between} {link('/confidentialite', text.privacy)}.
    </p>
  );
}

function RegisterForm() {
  const text = useText();
  const ui = useUiText();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const { data: offer } = useQuery(api.query('GET /api/subscriptions/offer'));
  const [wanted, setWanted] = useState(plans.find((name) => name === query.get('plan')) ?? 'decouverte');
  const plan = offer?.payments ? wanted : 'decouverte';

  /** The account exists by now, so sending the form again could only be refused: its trial starts instead. */
  async function pay(purchase: { plan: PaidPlan; subscribeToken: string }): Promise<void> {
    try {
      const { url } = await api.call('POST /api/subscriptions/create-checkout-with-token', {
        ...purchase,
        mode: 'direct',
      });
      location.assign(url);
    } catch {
      await beginSession(await api.call('GET /api/user/me'));
      await navigate('/dashboard', { replace: true });
      toastError(text.register.noCheckout);
    }
  }

  const form = useForm({
    refreshes: false,
    initial: { name: '', email: '', password: '', confirmation: '', centerName: '', ...addressValues() },
    check: ({ password, confirmation }) => ({
      confirmation: password !== confirmation && ui.passwordMismatch,
    }),
    async submit({ confirmation: _confirmation, ...typed }) {
      const registration = { ...typed, device: deviceKey() };
      if (plan !== 'decouverte') {
        const token = await api.call('POST /api/auth/register-subscribe/init', { ...registration, plan });
        return pay({ plan, ...token });
      }
      await beginSession(await api.call('POST /api/auth/register', { ...registration, plan }));
      return goHomeAsNewcomer();
    },
  });

  const actions = (
    <>
      <SubmitButton form={form}>
        {plan === 'decouverte' ? text.register.submit : text.register.submitAndPay}
      </SubmitButton>
      <Terms />
    </>
  );
  return (
    <Form form={form} actions={actions}>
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
      {offer?.subscriptions !== false && (
        <PlanChoice name="plan" value={plan} onChange={setWanted} canPay={offer?.payments} />
      )}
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
          {text.register.signIn}
        </Link>
      </p>
    </AuthLayout>
  );
}
