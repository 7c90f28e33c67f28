import { useQuery } from '@tanstack/react-query';
import { PenLine } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import type { Contract } from '#contract/features/money/contracts/endpoints.ts';
import type * as signing from '#contract/features/people/signing/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { useFormat } from '#web/lib/language.ts';
import { refresh } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/form-dialog.tsx';
import { toast } from '#web/ui/toasts.tsx';
import { api } from './api.ts';
import { useText } from './messages/index.ts';

const signedQuery = client<typeof signing>().query('GET /api/signed-documents');

/** Gives the document that was sent for a contract, if there is one. What was sent stays when signing is switched off. */
export function useSigned() {
  const me = useMe();
  const { data } = useQuery({ ...signedQuery, enabled: me.managesMoney || me.parentId !== null });
  const signedOf = ({ id }: Contract) => data?.find(({ subjectId }) => subjectId === id);
  const maySend = me.managesMoney && me.center.modules.includes('signing') && data !== undefined;
  return {
    signedOf,
    canSend: (contract: Contract) => maySend && contract.state !== 'cancelled' && !signedOf(contract),
  };
}

export function SignedLink({ signed }: { signed?: signing.SignedDocument }) {
  const text = useText().signing;
  if (!signed) return null;
  return (
    <Link
      to={`/sign/${signed.id}`}
      title={text.open}
      className="inline-flex min-h-6 rounded-xl hover:underline"
    >
      <Badge tone={signed.isComplete ? 'good' : 'warn'} icon={PenLine}>
        {signed.isComplete ? text.complete : text.awaited}
      </Badge>
    </Link>
  );
}

export function SendButton({ contracts, variant }: { contracts: Contract[]; variant?: 'quiet' }) {
  const text = useText().signing;
  const format = useFormat();
  const [isAsking, setAsking] = useState(false);

  async function send(): Promise<void> {
    // After a failure, those that have left are no longer offered.
    try {
      for (const { id } of contracts) await api.call('POST /api/contracts/{id}/signing', { id });
    } catch (error) {
      await refresh();
      throw error;
    }
    toast(text.sent(contracts.length));
  }

  if (contracts.length === 0) return null;
  return (
    <>
      <Button variant={variant} icon={PenLine} onClick={() => setAsking(true)}>
        {text.send}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={text.send}
          submitLabel={text.send}
          onConfirm={send}
          onClose={() => setAsking(false)}
        >
          <p className="font-medium">{format.list(contracts.map(({ child }) => child.name))}</p>
          <p className="text-quiet">{text.hint}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
