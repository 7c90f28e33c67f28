import { useText } from './messages/index.ts';
import { useState } from 'react';
import { useQuery } from '@tanstack/react-query';
import { useMe } from '#web/lib/session.ts';
import { useForm } from '#web/ui/use-form.ts';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { ShieldCheck } from 'lucide-react';
import { Setup } from './setup.tsx';
import { Section } from '#web/ui/page.tsx';
import { PasswordField } from '#web/ui/text-fields.tsx';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { CodesDialog } from './codes-dialog.tsx';
import { CodeField } from '#web/features/identity/shared/code/field.tsx';
import { Button } from '#web/ui/button.tsx';
import { Badge } from '#web/ui/badge.tsx';

interface ProofDialogProps {
  title: string;
  subtitle: string;
  submit: (proof: { password: string; code: string }) => Promise<unknown>;
  onClose: () => void;
}

function ProofDialog({ submit, ...dialog }: ProofDialogProps) {
  const text = useText();
  const form = useForm({ initial: { password: '', code: '' }, submit });

  return (
    <FormDialog width="narrow" submitLabel={text.confirm} form={form} {...dialog}>
      <PasswordField
        label={text.password}
        autoComplete="current-password"
        data-autofocus
        required
        {...form.field('password')}
      />
      <CodeField {...form.field('code')} />
    </FormDialog>
  );
}

export function SecondFactorSection() {
  const text = useText();
  const { hasSecondFactor, center } = useMe();
  const { data } = useQuery({ ...api.query('GET /api/user/second-factor'), enabled: hasSecondFactor });
  const [dialog, setDialog] = useState<'setup' | 'renewal' | 'removal'>();
  const [codes, setCodes] = useState<string[]>();
  const close = () => setDialog(undefined);

  const renew: ProofDialogProps['submit'] = async (proof) => {
    const { recoveryCodes } = await api.call('POST /api/user/second-factor/recovery-codes', proof);
    close();
    setCodes(recoveryCodes);
  };
  const remove: ProofDialogProps['submit'] = async (proof) => {
    await api.call('POST /api/user/second-factor/removal', proof);
    toast(text.removal.done);
    return close;
  };

  return (
    <Section title={text.title} hint={text.hint}>
      {hasSecondFactor ? (
        <div className="flex flex-wrap items-center gap-2">
          <Badge tone="good" icon={ShieldCheck}>
            {text.isOn}
          </Badge>
          <p className="grow text-sm text-quiet">{data && text.codes.left(data.recoveryCodesLeft)}</p>
          <Button onClick={() => setDialog('renewal')}>{text.renewal.title}</Button>
          <Button variant="dangerQuiet" onClick={() => setDialog('removal')}>
            {text.removal.title}
          </Button>
        </div>
      ) : (
        <Button
          icon={ShieldCheck}
          className="sm:self-start"
          disabled={center.isDemo}
          onClick={() => setDialog('setup')}
        >
          {text.setup.open}
        </Button>
      )}
      {dialog === 'setup' && <Setup onClose={close} />}
      {dialog === 'renewal' && (
        <ProofDialog title={text.renewal.title} subtitle={text.renewal.hint} submit={renew} onClose={close} />
      )}
      {dialog === 'removal' && (
        <ProofDialog
          title={text.removal.title}
          subtitle={text.removal.hint}
          submit={remove}
          onClose={close}
        />
      )}
      {codes && <CodesDialog codes={codes} onClose={() => setCodes(undefined)} />}
    </Section>
  );
}
