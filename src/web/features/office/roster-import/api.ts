import type * as rosterImport from '#contract/features/office/roster-import/endpoints.ts';
import type { DateOrder } from '#contract/features/office/roster-import/rules.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof rosterImport>();

/** What the admin has corrected by hand. `columns` is by letter. */
export interface Choices {
  columns: Record<string, string>;
  dateOrder?: DateOrder;
  sheet?: string;
  complete?: 'true';
}

export function formOf(file: File): FormData {
  const form = new FormData();
  form.append('file', file);
  return form;
}

export function queryOf({ columns, ...rest }: Choices) {
  const pairs = Object.entries(columns).map((pair) => pair.join(':'));
  return { ...rest, columns: pairs.join(',') || undefined };
}
