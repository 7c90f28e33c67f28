import type { Bilingual, Language } from '#contract/language.ts';

interface RefusalSpec {
  status: 400 | 401 | 402 | 403 | 404 | 409 | 413 | 415 | 422 | 429 | 502 | 503;
  code: string;
  text: Bilingual;
  /** The one field at fault, which is given the same sentence. */
  field?: string;
  /** A sentence for each field at fault. */
  fields?: Record<string, Bilingual>;
  retryAfterSeconds?: number;
  /** More fields for the answer. */
  extra?: Record<string, unknown>;
}

/** A request that is turned down on purpose. Throwing one rolls the transaction back. */
export class Refusal extends Error {
  readonly spec: RefusalSpec;

  constructor(spec: RefusalSpec) {
    super(spec.code);
    this.spec = spec;
  }

  answerIn(language: Language) {
    const { code, text, field, extra } = this.spec;
    const fields = this.spec.fields ?? (field === undefined ? undefined : { [field]: text });
    return {
      ...extra,
      code,
      error: text[language],
      fields: fields && Object.fromEntries(Object.entries(fields).map(([name, it]) => [name, it[language]])),
    };
  }
}

export function refusal(
  status: RefusalSpec['status'],
  code: string,
  { fr, en, ...rest }: Bilingual & Omit<RefusalSpec, 'status' | 'code' | 'text'>,
): Refusal {
  return new Refusal({ status, code, text: { fr, en }, ...rest });
}

export const signedOut = () =>
  refusal(401, 'signed_out', { fr: 'Vous devez être connecté.', en: 'You need to be signed in.' });

export const forbidden = () =>
  refusal(403, 'forbidden', {
    fr: "Vous n'avez pas la permission d'effectuer cette action.",
    en: 'You do not have permission to do this.',
  });

/** Also the answer for a record that exists but is not the caller's to see. */
export const notFound = (field?: string) =>
  refusal(404, 'not_found', {
    fr: "Cet élément n'existe pas ou ne vous est pas accessible.",
    en: 'This item does not exist, or you cannot access it.',
    field,
  });

export function invalid(fields: Record<string, Bilingual>): Refusal {
  const details = (language: Language, colon: string) =>
    Object.entries(fields)
      .slice(0, 5)
      .map(([name, text]) => `${name}${colon} ${text[language]}`)
      .join(' ');
  return refusal(400, 'invalid', {
    fr: `Requête invalide. ${details('fr', ' :')}`,
    en: `Invalid request. ${details('en', ':')}`,
    fields,
  });
}

export const requiredField: Bilingual = { fr: 'Ce champ est requis.', en: 'This field is required.' };

/** Narrows a lookup's result, or answers 404. */
export function found<T>(value: T | null | undefined, field?: string): T {
  if (value === undefined || value === null) throw notFound(field);
  return value;
}
