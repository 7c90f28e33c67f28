import type { Named } from '#contract/fields.ts';
import { SignatureFields } from '#web/features/people/shared/signature/fields.tsx';
import { useSignatureText } from '#web/features/people/shared/signature/messages/index.ts';
import { useMe } from '#web/lib/session.ts';
import { FormDialog } from '#web/ui/form-dialog.tsx';
import { FieldRow } from '#web/ui/form.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm, type Bound } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function AccountFields({ iban, bic }: Record<'iban' | 'bic', Bound<string>>) {
  const text = useText().mandate;
  const plain = { autoComplete: 'off', autoCapitalize: 'characters', spellCheck: false };
  const isAbroad = iban.value.trim().length > 1 && !/^\s*FR/i.test(iban.value);
  return (
    <>
      <TextField label={text.iban} required data-autofocus {...plain} {...iban} />
      {(isAbroad || bic.value) && (
        <TextField label={text.bic} hint={text.bicHint} optional {...plain} {...bic} />
      )}
    </>
  );
}

export function SignDialog({
  paragraphs,
  consent,
  onClose,
}: {
  paragraphs: string[];
  consent: string;
  onClose: () => void;
}) {
  const text = useText().mandate;
  const { mustAgree } = useSignatureText();
  const form = useForm({
    initial: { iban: '', bic: '', name: '', agrees: false },
    check: ({ agrees }) => ({ agrees: !agrees && mustAgree }),
    async submit({ agrees: _, ...mandate }) {
      await api.call('POST /api/mandates/own', mandate);
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} title={text.heading} submitLabel={text.submit} onClose={onClose}>
      <AccountFields iban={form.field('iban')} bic={form.field('bic')} />
      <div lang="fr" className="flex flex-col gap-2 text-sm text-quiet">
        {paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      <SignatureFields consent={consent} name={form.field('name')} agrees={form.field('agrees')} />
    </FormDialog>
  );
}

export function EnterDialog({ payer, onClose }: { payer: Named; onClose: () => void }) {
  const text = useText().mandate;
  const { today } = useMe();
  const form = useForm({
    initial: { iban: '', bic: '', signedOn: String(today), rum: '', lastUsedOn: '' },
    async submit(mandate) {
      await api.call('POST /api/mandates', { parentId: payer.id, ...mandate });
      toast(text.saved);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} title={text.heading} subtitle={payer.name} onClose={onClose}>
      <AccountFields iban={form.field('iban')} bic={form.field('bic')} />
      <TextField
        label={text.rum}
        hint={text.rumHint}
        optional
        maxLength={35}
        autoComplete="off"
        {...form.field('rum')}
      />
      <FieldRow>
        <TextField label={text.signedOn} type="date" required {...form.field('signedOn')} />
        {form.values.rum && (
          <TextField label={text.lastUsedOn} type="date" optional {...form.field('lastUsedOn')} />
        )}
      </FieldRow>
    </FormDialog>
  );
}
