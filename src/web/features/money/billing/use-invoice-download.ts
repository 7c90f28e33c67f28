import { isRefused, messageOf } from '#web/lib/api.ts';
import { useAction } from '#web/ui/use-action.ts';
import { api } from './api.ts';
import type { Tell } from './info-dialog.tsx';
import { useText } from './messages/index.ts';

export function useInvoiceDownload(tell: Tell) {
  const text = useText().errors;
  function explain(error: unknown): void {
    tell(isRefused(error) ? error.message || text.notReady : `${text.download} ${messageOf(error)}`);
  }
  return useAction(
    (id: string) => api.download('GET /api/payment-history/invoice/{id}', { id }).catch(explain),
    { readsOnly: true },
  );
}
