import { useQuery } from '@tanstack/react-query';
import { PenLine } from 'lucide-react';
import { useState } from 'react';
import { spacedIban } from '#contract/features/identity/centers/rules.ts';
import type { Named } from '#contract/fields.ts';
import { useFormat } from '#web/lib/language.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { Section } from '#web/ui/page.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { EnterDialog, SignDialog } from './mandate-dialogs.tsx';
import { useText } from './messages/index.ts';

/** It shows nothing in a centre that takes no debits. */
export function MandateSection({ payer }: { payer: Named }) {
  const text = useText().mandate;
  const format = useFormat();
  const me = useMe();
  const terms = useQuery(api.query('GET /api/mandates/terms')).data?.terms;
  const { data: mandates } = useQuery(api.query('GET /api/mandates'));
  const [opened, open] = useState<'new' | 'revocation'>();
  const close = () => open(undefined);
  const mandate = mandates?.find(({ parentId, state }) => parentId === payer.id && state !== 'revoked');
  const isOwn = payer.id === me.parentId;
  if (!mandates || (!terms && !mandate)) return null;
  return (
    <Section title={text.title} hint={mandate ? undefined : isOwn ? text.invitation : text.none}>
      {mandate && (
        <div>
          <p className="font-semibold tabular-nums">{isOwn ? spacedIban(mandate.iban) : mandate.iban}</p>
          <p className="text-sm text-quiet">{text.detail(mandate.rum, format.date(mandate.signedOn))}</p>
          {mandate.state === 'lapsed' && <Badge tone="bad">{text.lapsed}</Badge>}
        </div>
      )}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        {terms && (
          <Button icon={PenLine} onClick={() => open('new')}>
            {mandate ? text.change : isOwn ? text.sign : text.enter}
          </Button>
        )}
        {mandate?.documentId && (
          <ButtonLink variant="quiet" to={`/sign/${mandate.documentId}`}>
            {text.document}
          </ButtonLink>
        )}
        {mandate && (
          <Button variant="dangerQuiet" onClick={() => open('revocation')}>
            {text.revoke}
          </Button>
        )}
      </div>
      {opened === 'new' &&
        terms &&
        (isOwn ? <SignDialog {...terms} onClose={close} /> : <EnterDialog payer={payer} onClose={close} />)}
      {opened === 'revocation' && mandate && (
        <ConfirmDialog
          isDangerous
          title={text.heading}
          submitLabel={text.revoke}
          onConfirm={() =>
            api.call('DELETE /api/mandates/{id}', { id: mandate.id }).then(() => {
              close();
              toast(text.revoked);
            })
          }
          onClose={close}
        >
          <p>{text.revokeHint}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
