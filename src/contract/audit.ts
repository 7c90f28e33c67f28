/** What is known of an event's subject, already written out. Any of it may be missing. */
export interface About {
  name?: string;
  day?: string;
  month?: string;
}

export type Phrases = Partial<Record<string, (about: About) => string>>;

/** Each domain words its own audit actions, in `features/<domain>/audit.ts`. */
export type AuditWording = Record<'subjects' | 'actions', Phrases>;

export const maybe = (lead: string, value?: string) => (value ? ` ${lead} ${value}` : '');
