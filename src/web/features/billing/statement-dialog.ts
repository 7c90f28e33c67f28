import type { Statement } from '#contract/features/billing/endpoints.ts';
import { joinName } from '#contract/names.ts';
import { useFormat } from '#web/lib/language.ts';

export interface StatementDialogProps {
  statement: Statement;
  onClose: () => void;
}

/** "Anaïs Lefèvre · novembre 2026" */
export function useSubtitle({ parent, month }: Statement): string {
  return `${joinName(parent)} · ${useFormat().month(month)}`;
}
