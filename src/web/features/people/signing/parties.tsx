import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { SignedDocument } from '#contract/features/people/signing/endpoints.ts';
import type { Named } from '#contract/fields.ts';
import { pathOfPerson, PersonLink } from '#web/features/people/shared/person-link.tsx';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { ConfirmDialog, FormDialog } from '#web/ui/form-dialog.tsx';
import { Section } from '#web/ui/page.tsx';
import { TextField } from '#web/ui/text-fields.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { useForm } from '#web/ui/use-form.ts';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

function PaperDialog({ id, party, onClose }: { id: string; party: Named; onClose: () => void }) {
  const text = useText();
  const { today } = useMe();
  const form = useForm({
    initial: { signedOn: String(today) },
    async submit({ signedOn }) {
      await api.call('POST /api/signed-documents/{id}/paper', { id, parentId: party.id, signedOn });
      toast(text.signed);
      return onClose;
    },
  });
  return (
    <FormDialog form={form} width="narrow" title={text.paper} subtitle={party.name} onClose={onClose}>
      <TextField
        label={text.paperDay}
        hint={text.paperHint}
        type="date"
        required
        {...form.field('signedOn')}
      />
    </FormDialog>
  );
}

/** Who has signed, and what an admin can do about those who have not. */
export function Parties({ signed: { id, child, parties, isComplete } }: { signed: SignedDocument }) {
  const text = useText();
  const format = useFormat();
  const { managesMoney } = useMe();
  const navigate = useNavigate();
  const [opened, open] = useState<Named | 'withdrawal'>();
  const close = () => open(undefined);

  async function withdraw() {
    await api.call('DELETE /api/signed-documents/{id}', { id });
    toast(text.withdrawn);
    await navigate(child ? pathOfPerson('child', child.id) : '/dashboard', { replace: true });
  }

  return (
    <Section title={text.signatures} hint={isComplete ? text.complete : undefined}>
      <ul className="-my-2 divide-y">
        {parties.map(({ parentId, name, signedOn, onPaper, hasAccount }) => (
          <li
            key={parentId}
            aria-label={name}
            className="flex flex-wrap items-center justify-between gap-2 py-2.5"
          >
            <p className="font-semibold">
              {parentId ? <PersonLink kind="parent" id={parentId} name={name} /> : name}
            </p>
            <Badge tone={signedOn ? 'good' : 'warn'}>
              {signedOn ? (onPaper ? text.onPaperOn : text.signedOn)(format.date(signedOn)) : text.awaited}
            </Badge>
            {!signedOn && hasAccount === false && (
              <p className="w-full text-sm text-quiet">{text.noAccount}</p>
            )}
            {!signedOn && parentId && managesMoney && (
              <Button className="w-full" onClick={() => open({ id: parentId, name })}>
                {text.paper}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {managesMoney && !isComplete && (
        <Button variant="dangerQuiet" onClick={() => open('withdrawal')}>
          {text.withdraw}
        </Button>
      )}
      {opened === 'withdrawal' ? (
        <ConfirmDialog
          isDangerous
          title={text.withdrawTitle}
          submitLabel={text.withdraw}
          onConfirm={withdraw}
          onClose={close}
        >
          <p className="text-quiet">{text.withdrawHint}</p>
        </ConfirmDialog>
      ) : (
        opened && <PaperDialog id={id} party={opened} onClose={close} />
      )}
    </Section>
  );
}
