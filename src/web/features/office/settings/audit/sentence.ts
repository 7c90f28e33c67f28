import type { About, AuditWording, Phrases } from '#contract/audit.ts';
import type { AuditEvent } from '#contract/features/office/audit-trail/endpoints.ts';
import { splitAction } from '#contract/features/office/audit-trail/rules.ts';
import type { Format } from '#contract/format.ts';
import type { Language } from '#contract/language.ts';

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

const domains = import.meta.glob<Record<Language, AuditWording>>(
  '../../../../../contract/features/*/audit.ts',
  { eager: true },
);

export function gathered(language: Language, part: keyof AuditWording): Phrases {
  return Object.fromEntries(
    Object.values(domains).flatMap((domain) => Object.entries(domain[language][part])),
  );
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
