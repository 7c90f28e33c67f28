import { groupBy } from '#contract/lists.ts';
import { wordsOfName, nameKey, fold } from '#contract/names.ts';
import { Directory, isNameWithin, type Person } from './directory.ts';
import type { Findings } from './findings.ts';
import type { Known } from './queries.ts';
import type { ChildEntry } from './reading/child.ts';
import type { Entry, Mention } from './reading/entries.ts';
import * as say from './sayings.ts';

type KnownChild = Known['children'][number];

export interface PlannedLine extends Entry {
  /** A line that is `known` or `repeated` adds no one. */
  outcome: 'added' | 'known' | 'repeated';
  /** The child's, if the centre has one. */
  record?: KnownChild;
}

/** All that an import would do. It is worked out anew at confirmation, from the same file. */
export interface Plan {
  lines: PlannedLine[];
  people: Map<Mention, Person>;
  parents: Directory['added'];
  nannies: Directory['added'];
  /** The accounts to make, by e-mail, with their holder's name. */
  newSignIns: Map<string, string>;
}

export function isMentionOf(
  adult: { name: string; email: string | null } | undefined,
  mention: Mention,
): boolean {
  return (
    adult !== undefined &&
    (mention.email ? adult.email === mention.email : isNameWithin(adult.name, mention.name))
  );
}

/** Whether a line says something that the child's record does not. */
function saysMore(
  entry: Entry,
  record: KnownChild,
  adults: Map<string, { name: string; email: string | null }>,
) {
  const isLinked = (links: { id: string }[]) => (mention: Mention) =>
    links.some(({ id }) => isMentionOf(adults.get(id), mention));
  const allergies = entry.child?.allergies;
  return (
    (allergies && record.allergies && fold(allergies) !== fold(record.allergies)) ||
    !entry.guardians.every(isLinked(record.guardians)) ||
    !entry.nannies.every(isLinked(record.nannies))
  );
}

/**
 * A child is known by name and birth date, so twins are two. A known child is left as they are: an old
 * file must not give a child back to a guardian who has since been removed.
 */
function sortLines(entries: Entry[], known: Known, findings: Findings): PlannedLine[] {
  const records = groupBy(known.children, ({ name }) => nameKey(name));
  const adults = new Map([...known.parents, ...known.nannies].map((adult) => [adult.id, adult]));
  const firstLines = new Map<string, number>();
  function earlierLine(key: string, line: number): number | undefined {
    const earlier = firstLines.get(key);
    firstLines.set(key, earlier ?? line);
    return earlier;
  }

  function outcomeOf(
    entry: Entry,
    { name, birthDate, age, place }: ChildEntry,
  ): Omit<PlannedLine, keyof Entry> {
    if (!name || (birthDate ?? age) === null) return { outcome: 'added' };
    const twice = earlierLine(`${wordsOfName(name).join(' ')}\n${birthDate ?? age}`, entry.line);
    if (twice) findings.problem(place, say.childTwice(twice));

    const namesakes = records.get(nameKey(name)) ?? [];
    const record =
      namesakes.find((other) => other.birthDate === birthDate) ??
      namesakes.find((other) => !other.birthDate || !birthDate);
    if (record?.archivedAt) findings.warn(place, say.childArchived(record.name));
    else if (record && saysMore(entry, record, adults)) findings.warn(place, say.childDiffers(record.name));
    else if (!record && namesakes.length > 0) findings.warn(place, say.namesake(name));
    return { outcome: record ? 'known' : 'added', record };
  }

  return entries.map((entry) => {
    const repeats = earlierLine(entry.content, entry.line);
    if (repeats) {
      findings.warn(entry, say.lineRepeated(repeats));
      return { ...entry, outcome: 'repeated' };
    }
    return { ...entry, ...(entry.child ? outcomeOf(entry, entry.child) : { outcome: 'added' }) };
  });
}

function identifyAll(lines: Entry[], role: 'guardians' | 'nannies', known: Known, findings: Findings) {
  const directory = new Directory(role === 'guardians' ? 'guardian' : 'nanny', findings);
  const links = known.children.flatMap((child) => child[role].map(({ id }) => ({ id, name: child.name })));
  const wards = groupBy(links, ({ id }) => id);
  for (const adult of role === 'guardians' ? known.parents : known.nannies)
    directory.addKnown(adult, wards.get(adult.id)?.map(({ name }) => name) ?? []);

  const people = new Map<Mention, Person>();
  const completeness = ({ email, name }: Mention) => Number(email !== null) * 1000 + wordsOfName(name).length;
  const mentions = lines
    .flatMap((line) => line[role].map((mention) => ({ line, mention, rank: completeness(mention) })))
    .toSorted((a, b) => b.rank - a.rank);
  for (const { line, mention } of mentions) {
    const person = directory.identify(mention, line.child?.name);
    if (!person) continue;
    const isTwice = line[role].some(
      (other) => other !== mention && people.get(other) === person && isNameWithin(other.name, mention.name),
    );
    if (isTwice) findings.problem(mention.place, say.adultTwice(person.name));
    people.set(mention, person);
  }
  return { people, added: directory.added };
}

/** Someone who is both a parent and a nanny, or who is already an admin, has one account. */
function planSignIns(added: Directory['added'], known: Known, findings: Findings) {
  const holders = new Map(known.accounts.map(({ email, name }) => [email, name]));
  const newSignIns = new Map<string, string>();
  for (const { name, email, details } of added) {
    if (!email) continue;
    const holder = holders.get(email) ?? newSignIns.get(email);
    if (holder === undefined) newSignIns.set(email, name);
    else if (nameKey(holder) !== nameKey(name))
      findings.problem(details.emailPlace, say.emailShared(email, holder));
    else if (holders.has(email)) findings.warn(details.emailPlace, say.roleAdded(name));
  }
  return newSignIns;
}

export function planImport(entries: Entry[], known: Known, findings: Findings): Plan {
  const lines = sortLines(entries, known, findings);
  const fresh = lines.filter(({ outcome }) => outcome === 'added');
  const guardians = identifyAll(fresh, 'guardians', known, findings);
  const nannies = identifyAll(fresh, 'nannies', known, findings);
  const people = new Map([...guardians.people, ...nannies.people]);
  for (const line of fresh) {
    const areKnown = [...line.guardians, ...line.nannies].every((mention) => people.get(mention)?.known);
    if (!line.child && areKnown) line.outcome = 'known';
  }
  return {
    lines,
    people,
    parents: guardians.added,
    nannies: nannies.added,
    newSignIns: planSignIns([...guardians.added, ...nannies.added], known, findings),
  };
}

export function countAdded({ lines, parents, nannies }: Plan) {
  const children = lines.filter(({ child, outcome }) => child && outcome === 'added').length;
  return { children, parents: parents.length, nannies: nannies.length };
}
