import { wordsOfName, nameKey } from '#contract/names.ts';
import type { Findings } from './findings.ts';
import type { KnownAdult } from './queries.ts';
import { readPhone } from './reading/cells.ts';
import type { Mention } from './reading/entries.ts';
import * as say from './sayings.ts';

/** One guardian or one nanny, however many lines name them. */
export interface Person {
  name: string;
  email: string | null;
  phone: string | null;
  /** Their record, if the centre has one. */
  known?: KnownAdult;
  /** Otherwise, what the file says of them. */
  details?: Mention;
  /** Their children's last names. */
  families: Set<string>;
}

const familyOf = (childName: string) => wordsOfName(childName).at(-1) ?? '';

function fileUnder(index: Map<string, Person[]>, key: string, person: Person): void {
  const filed = index.get(key) ?? [];
  index.set(key, filed);
  filed.push(person);
}

/** Works out who is who among the guardians, or among the nannies, of a centre and a file. */
export class Directory {
  /** The people to create. */
  readonly added: (Person & { details: Mention })[] = [];
  readonly #role: 'guardian' | 'nanny';
  readonly #findings: Findings;
  readonly #byEmail = new Map<string, Person>();
  readonly #byName = new Map<string, Person[]>();
  readonly #byFirstName = new Map<string, Person[]>();

  constructor(role: 'guardian' | 'nanny', findings: Findings) {
    this.#role = role;
    this.#findings = findings;
  }

  addKnown(known: KnownAdult, childNames: string[]): void {
    const phone = known.phone && (readPhone(known.phone)?.phone ?? known.phone);
    this.#file({ ...known, phone, known, families: new Set(childNames.map(familyOf)) });
  }

  /** Give it the mentions with an e-mail first, so that the order of the lines does not matter. */
  identify(mention: Mention, childName?: string): Person | undefined {
    const family = childName === undefined ? undefined : familyOf(childName);
    const byEmail = this.#byEmail.get(mention.email ?? '');
    if (!byEmail && !mention.name) {
      this.#findings.problem(mention.place, say.noAdultName);
      return undefined;
    }
    const found = byEmail ?? this.#findByName(mention, family);
    if (found) this.#compare(found, mention, family !== undefined);
    const person = found ?? this.#add(mention);
    if (family) person.families.add(family);
    return person;
  }

  #file(person: Person): void {
    if (person.email) this.#byEmail.set(person.email, person);
    fileUnder(this.#byName, nameKey(person.name), person);
    if (this.#role === 'nanny') fileUnder(this.#byFirstName, wordsOfName(person.name)[0] ?? '', person);
  }

  #add(mention: Mention): Person {
    const [namesake] = this.#byName.get(nameKey(mention.name)) ?? [];
    if (namesake) this.#findings.warn(mention.place, say.namesake(namesake.name));
    const { name, email, phone } = mention;
    const person = { name, email, phone, details: { ...mention }, families: new Set<string>() };
    this.#file(person);
    this.added.push(person);
    return person;
  }

  /** A team knows its nannies by their first names. */
  #called(name: string): Person[] {
    const key = nameKey(name);
    return this.#byName.get(key) ?? this.#byFirstName.get(key) ?? [];
  }

  #findByName(mention: Mention, family?: string): Person | undefined {
    const possible = this.#called(mention.name).filter((other) => !(mention.email && other.email));
    const isClose = (other: Person) => family !== undefined && other.families.has(family);
    const samePhone = possible.filter(({ phone }) => phone !== null && phone === mention.phone);
    const unopposed = possible.filter((other) => !other.phone || !mention.phone || isClose(other));
    const active = unopposed.filter(({ known }) => !known?.archivedAt);
    const [person, ...others] =
      [samePhone, active.filter(isClose), active, unopposed].find((list) => list.length > 0) ?? [];
    if (!person || samePhone.length === 1) return person;

    // A name alone must not open a child's file to another family.
    const linksGuardian = this.#role === 'guardian' && family !== undefined;
    const isStranger = linksGuardian && !isClose(person) && person.families.size > 0;
    if (isStranger && mention.email) return undefined;
    if ((isStranger && person.email) || (others.length > 0 && family !== undefined))
      this.#findings.problem(mention.place, say.whichAdult(mention.name));
    else if (isStranger) this.#findings.warn(mention.place, say.sharedByName(person.name));
    else if (person.email && (linksGuardian || nameKey(person.name) !== nameKey(mention.name)))
      this.#findings.warn(mention.place, say.takenByName(person.name, person.email));
    return person;
  }

  #compare(person: Person, mention: Mention, hasChild: boolean): void {
    const { known, details } = person;
    if (known?.archivedAt && hasChild) this.#findings.problem(mention.place, say.adultArchived(person.name));
    if (
      mention.email &&
      mention.email === person.email &&
      mention.name &&
      !isNameWithin(person.name, mention.name)
    ) {
      this.#findings.problem(mention.emailPlace, say.emailShared(mention.email, person.name));
      return;
    }
    if (details) {
      details.phone = person.phone ??= mention.phone;
      if (!details.address && mention.address)
        Object.assign(details, {
          address: mention.address,
          postalCode: mention.postalCode,
          city: mention.city,
        });
    }
    const differs =
      (['email', 'phone'] as const).some((field) => mention[field] && mention[field] !== person[field]) ||
      (details && mention.address && nameKey(mention.address) !== nameKey(details.address ?? ''));
    if (differs) {
      const kept = [person.name, person.email, person.phone, details?.address].filter(Boolean).join(', ');
      this.#findings.warn(mention.place, say.detailsDiffer(mention.name || person.name, kept));
    }
  }
}

/** Beside the same e-mail, "Anaïs" and "Anaïs Lefèvre-Roux" are one person, and "Moussa Lefèvre" is another. */
export function isNameWithin(a: string, b: string): boolean {
  const [short = [], long = []] = [wordsOfName(a), wordsOfName(b)].toSorted((x, y) => x.length - y.length);
  return short.every((word) => long.includes(word));
}
