import type { AuditEvent } from '#contract/features/office/audit-trail/endpoints.ts';
import { splitAction } from '#contract/features/office/audit-trail/rules.ts';
import type { Format } from '#contract/format.ts';

/** What is known of an event's subject, already written out. Any of it may be missing. */
export interface About {
  name?: string;
  day?: string;
  month?: string;
}

type Phrases = Partial<Record<string, (about: About) => string>>;

/**
 * `child.update` reads as the verb `update` followed by the subject `child`, so a new feature
 * usually adds one subject. `actions` is for those that do not read well that way.
 */
export interface Wording {
  nobody: { product: string; visitor: string; deleted: string };
  verbs: Partial<Record<string, string>>;
  subjects: Phrases;
  actions: Phrases;
  unknownVerb: (object: string) => string;
  unknownSubject: (about: About) => string;
}

/** What people do without being signed in. Anything else that has no actor is the product's doing. */
const byVisitors = new Set(['account.ask_reset']);

export function sentenceOf({ action, actor, subject }: AuditEvent, wording: Wording, format: Format) {
  const { nobody, verbs, subjects, actions, unknownVerb, unknownSubject } = wording;
  const about = {
    name: subject.name ?? undefined,
    day: subject.day ? format.longDate(subject.day) : undefined,
    month: subject.month ? format.month(subject.month) : undefined,
  };
  const words = splitAction(action);
  const object = (subjects[words.subject] ?? unknownSubject)(about);
  const verb = verbs[words.verb];
  return {
    who: actor ? (actor.name ?? nobody.deleted) : nobody[byVisitors.has(action) ? 'visitor' : 'product'],
    did: actions[action]?.(about) ?? (verb ? `${verb} ${object}` : unknownVerb(object)),
  };
}
