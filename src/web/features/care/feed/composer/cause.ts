import type { ErrorAnswer } from '#contract/endpoint.ts';
import type fr from '../messages/fr.ts';

/** An answer with no sentence of ours, such as a proxy's, is explained by its status. */
export function explainRefusal(status: number, answer: ErrorAnswer, { failures }: typeof fr): string {
  if (answer.code !== 'server_error') return status === 401 ? failures.signedOut : answer.error;
  const byStatus: Partial<Record<number, string>> = failures.byStatus;
  return byStatus[status] ?? (status >= 500 ? failures.server : failures.other);
}
