import type * as reports from '#contract/features/care/reports/endpoints.ts';
import { reportWords } from '#contract/features/care/reports/wording.ts';
import type * as children from '#contract/features/people/children/endpoints.ts';
import type * as nannies from '#contract/features/people/nannies/endpoints.ts';
import { ApiError, client } from '#web/lib/api.ts';
import { useLanguage } from '#web/lib/language.ts';

export function useWords() {
  return reportWords(useLanguage());
}

export const api = client<typeof children & typeof nannies & typeof reports>();

/** A guardian without authority is sent a child's name and planning, and may read no report. */
export function hasReports(child: children.Child): boolean {
  return child.guardians !== undefined;
}

export function isNotFound(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404;
}
