import { ApiError } from '#web/lib/api.ts';
import type fr from '../messages/fr.ts';

/** Why publishing failed. An answer with no sentence of ours, such as a proxy's, is explained by its status. */
export function causeOf(error: unknown, { failures }: typeof fr): string {
  if (!(error instanceof ApiError)) return failures.other;
  const { status, answer } = error;
  if (answer.code !== 'server_error') return status === 401 ? failures.signedOut : error.message;
  const byStatus: Partial<Record<number, string>> = failures.byStatus;
  return byStatus[status] ?? (status >= 500 ? failures.server : failures.other);
}
