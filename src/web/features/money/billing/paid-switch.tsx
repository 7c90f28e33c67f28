import { useRef } from 'react';
import type { Statement } from '#contract/features/money/billing/endpoints.ts';
import { ApiError } from '#web/lib/api.ts';
import { queryClient, refresh } from '#web/lib/queries.ts';
import { Switch } from '#web/ui/choice-fields.tsx';
import { api, statementsQuery } from './api.ts';
import type { Tell } from './info-dialog.tsx';
import { useText } from './messages/index.ts';

let togglesInFlight = 0;

/** The card and the figures change at once, then take the server's record, or go back if it refuses. */
export function PaidSwitch({ statement, tell }: { statement: Statement; tell: Tell }) {
  const text = useText();
  const isSending = useRef(false);
  const { id, month } = statement;
  const { queryKey } = statementsQuery(month);
  const show = (record: Statement) =>
    queryClient.setQueryData<Statement[]>(queryKey, (all) => all?.map((it) => (it.id === id ? record : it)));

  async function toggle(paid: boolean): Promise<void> {
    if (isSending.current) return;
    isSending.current = true;
    togglesInFlight += 1;
    await queryClient.cancelQueries({ queryKey });
    show({ ...statement, paid });
    try {
      const { record } = await api.call('PATCH /api/payment-history/{id}/paid', { id, paid });
      show(record);
      if (record.paid !== paid) tell(text.errors.paidOtherwise);
    } catch (error) {
      show(statement);
      const cause = error instanceof ApiError && error.status === 409 ? ` ${error.message}` : '';
      tell(text.errors.toggle + cause);
    }
    isSending.current = false;
    // A list fetched while another card's call is on its way would flip that card back.
    if (--togglesInFlight === 0) await refresh();
  }

  return (
    <Switch
      label={text.statement.paid}
      value={statement.paid ?? false}
      onChange={(paid) => void toggle(paid)}
    />
  );
}
