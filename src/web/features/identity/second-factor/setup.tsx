import { ScanCode } from '#web/ui/scan-code.tsx';
import { useText } from './messages/index.ts';
import { useState } from 'react';
import { useMe } from '#web/lib/session.ts';
import { useForm } from '#web/ui/use-form.ts';
import { refresh } from '#web/lib/queries.ts';
import { api } from './api.ts';
import { PasswordField, TextField } from '#web/ui/text-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { CodesDialog } from './codes-dialog.tsx';
import type { Answer } from '#contract/endpoint.ts';
import type { beginFactor } from '#contract/features/identity/second-factor/endpoints.ts';

type Pending = Answer<typeof beginFactor>;

interface StepProps<Result> {
  onDone: (result: Result) => void;
  onClose: () => void;
}

function PasswordStep({ onDone, onClose }: StepProps<Pending>) {
  const text = useText();
  const form = useForm({
    refreshes: false,
    initial: { password: '' },
    submit: (values) => api.call('POST /api/user/second-factor/setup', values).then(onDone),
  });

  return (
    <FormDialog
      title={text.title}
      subtitle={text.setup.app}
      width="narrow"
      submitLabel={text.setup.next}
      form={form}
      onClose={onClose}
    >
      <PasswordField
        label={text.password}
        autoComplete="current-password"
        data-autofocus
        required
        {...form.field('password')}
      />
    </FormDialog>
  );
}

function ScanStep({ secret, uri, needsProof, onDone, onClose }: Pending & StepProps<string[]>) {
  const { title, setup: text } = useText();
  const { email } = useMe();
  const form = useForm({
    refreshes: false,
    initial: { code: '', proof: '' },
    async submit({ code, proof }) {
      const { recoveryCodes } = await api.call('POST /api/user/second-factor', {
        code,
        proof: proof || undefined,
      });
      onDone(recoveryCodes);
    },
  });

  return (
    <FormDialog
      title={title}
      subtitle={text.scan}
      width="narrow"
      submitLabel={text.turnOn}
      form={form}
      onClose={onClose}
    >
      <figure className="flex flex-col items-center gap-2 text-center text-sm text-quiet">
        <ScanCode content={uri} />
        <figcaption>
          {text.orType}
          <code className="block font-semibold text-ink select-all">
            {secret.replace(/.{4}(?!$)/g, '$& ')}
          </code>
        </figcaption>
        <a href={uri} className="link flex min-h-11 items-center desk:hidden">
          {text.openApp}
        </a>
      </figure>
      <TextField
        label={text.code}
        inputMode="numeric"
        autoComplete="one-time-code"
        required
        {...form.field('code')}
      />
      {needsProof && (
        <TextField
          label={text.proof}
          hint={text.proofHint(email)}
          inputMode="numeric"
          autoComplete="off"
          required
          {...form.field('proof')}
        />
      )}
    </FormDialog>
  );
}

/** Data is read again only at the end: a page that demands the set-up would otherwise vanish with the codes. */
export function Setup({ onClose }: { onClose: () => void }) {
  const [pending, setPending] = useState<Pending>();
  const [codes, setCodes] = useState<string[]>();

  if (codes) return <CodesDialog codes={codes} onClose={() => void refresh().then(onClose)} />;
  if (pending) return <ScanStep {...pending} onDone={setCodes} onClose={onClose} />;
  return <PasswordStep onDone={setPending} onClose={onClose} />;
}
