import type { Statement } from '#contract/features/money/billing/endpoints.ts';
import { opposite, type Euros } from '#contract/money.ts';
import { joinName } from '#contract/names.ts';
import { useFormat } from '#web/lib/language.ts';
import { useText } from './messages/index.ts';

export interface StatementDialogProps {
  statement: Statement;
  onClose: () => void;
}

/** "Anaïs Lefèvre · novembre 2026" */
export function useSubtitle({ parent, month }: Statement): string {
  return `${joinName(parent)} · ${useFormat().month(month)}`;
}

/** A balance in words. A credit is an overpayment only when money was received for all of it. */
export function useBalanceText() {
  const text = useText().statement;
  const format = useFormat();
  return (balance: Euros, refundable = 0) => {
    if (balance >= 0) return text.balance(format.money(balance));
    return text[refundable >= -balance ? 'overpaid' : 'credit'](format.money(opposite(balance)));
  };
}
