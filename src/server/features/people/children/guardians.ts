import { and, eq, inArray } from 'drizzle-orm';
import type { Month } from '#contract/days.ts';
import type { GuardianInput } from '#contract/features/people/children/endpoints.ts';
import { fold, isSameName, isShortFormOf, joinName } from '#contract/names.ts';
import { emailTaken } from '#server/features/identity/index.ts';
import { addParent, noteUnlinked } from '#server/features/people/parents/commands.ts';
import { hasEmail, loadParents } from '#server/features/people/parents/queries.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { invalid, notFound, Refusal, requiredField } from '#server/platform/refusal.ts';
import type { Scope } from '#server/platform/scope.ts';
import { emailOfAnotherParent, guardianTwice, parentArchived } from './messages.ts';
import { passSharesOn, resumePaying, reviseShares, sharesStand } from './shares.ts';
import { children, guardianships } from './tables.ts';

/** A child's guardians in order, the archived ones included. */
export async function loadGuardians({ tx }: Scope, childId: string) {
  const rows = await tx
    .select()
    .from(guardianships)
    .innerJoin(parents, eq(parents.id, guardianships.parentId))
    .where(eq(guardianships.childId, childId))
    .orderBy(guardianships.position);
  return rows.map((row) => ({
    ...row.guardianships,
    name: joinName(row.parents),
    isArchived: row.parents.archivedAt !== null,
  }));
}

type Linked = Awaited<ReturnType<typeof loadGuardians>>[number];
type Wanted = GuardianInput & { parentId: string };

/** Where a guardian's id, name and e-mail are in the request, to put an error beside its field. */
type FieldNames = Record<'parentId' | 'name' | 'email', string>;

/** The parent that an entry names: by id, by e-mail, by name among the child's guardians, or else a new one. */
async function resolve(
  scope: Scope,
  entry: GuardianInput,
  linked: Linked[],
  fields: FieldNames,
): Promise<Wanted> {
  const { parentId, email, name, phone } = entry;
  const lookup = parentId ? eq(parents.id, parentId) : email && hasEmail(email);
  // Held before it is read, so that a parent cannot be archived while being made a payer.
  const heldId = parentId ?? (lookup && (await loadParents(scope.tx, lookup))[0]?.id);
  if (heldId)
    await scope.tx.select({ id: parents.id }).from(parents).where(eq(parents.id, heldId)).for('share');
  const [known] = lookup ? await loadParents(scope.tx, lookup) : [];
  const isNewLink = known && !linked.some((link) => link.parentId === known.id);
  if (isNewLink && known.archivedAt) {
    throw parentArchived(joinName(known), parentId ? fields.parentId : fields.email);
  }
  if (isNewLink && !parentId && name && !isTheirName(name, joinName(known)))
    throw emailOfAnotherParent({ id: known.id, name: joinName(known) }, fields.email);
  if (known) return { ...entry, parentId: known.id };
  if (parentId) throw notFound(fields.parentId);
  if (!name) throw invalid({ [fields.name]: requiredField });

  const namesake = email ? undefined : linked.find((link) => fold(link.name) === fold(name));
  if (namesake) return { ...entry, parentId: namesake.parentId };
  const created = await addParent(scope, { name, email, phone }).catch((error: unknown) => {
    throw error instanceof Refusal && error.spec.code === 'email_taken' ? emailTaken(fields.email) : error;
  });
  return { ...entry, parentId: created };
}

function isTheirName(typed: string, known: string): boolean {
  return isSameName(typed, known) || isShortFormOf(typed, known) || isShortFormOf(known, typed);
}

interface GuardiansChange {
  guardians?: GuardianInput[];
  sharesFrom?: Month;
  parentId?: string | null;
  parentName?: string | null;
  parentMail?: string | null;
  parentContact?: string | null;
}

async function wantedGuardians(scope: Scope, change: GuardiansChange, linked: Linked[]): Promise<Wanted[]> {
  const wanted: Wanted[] = [];
  const listed = change.guardians ?? linked.map(({ parentId }) => ({ parentId }));
  for (const [index, entry] of listed.entries()) {
    const at = `guardians.${index}`;
    wanted.push(
      await resolve(scope, entry, linked, {
        parentId: `${at}.parentId`,
        name: `${at}.name`,
        email: `${at}.email`,
      }),
    );
  }
  if (new Set(wanted.map(({ parentId }) => parentId)).size < wanted.length) throw guardianTwice();

  const single = { parentId: change.parentId, name: change.parentName, email: change.parentMail };
  if (single.parentId ?? single.name ?? single.email) {
    const fields = { parentId: 'parentId', name: 'parentName', email: 'parentMail' };
    const { parentId } = await resolve(scope, { ...single, phone: change.parentContact }, linked, fields);
    if (![...wanted, ...linked].some((other) => other.parentId === parentId)) wanted.push({ parentId });
  }
  return wanted;
}

/** Refuses to drop guardians whom something else still relies on. */
export type DropCheck = (parentIds: string[]) => Promise<void>;

/** The caller holds the child's row. */
export async function reviseGuardians(
  scope: Scope,
  childId: string,
  change: GuardiansChange,
  checkDropped?: DropCheck,
): Promise<void> {
  const linked = await loadGuardians(scope, childId);
  const wanted = await wantedGuardians(scope, change, linked);
  const isWanted = (link: Linked) => wanted.some(({ parentId }) => parentId === link.parentId);

  // An archived guardian is never dropped by omission: their refusal of photos must stand.
  const dropped = linked.filter((link) => !link.isArchived && !isWanted(link)).map((link) => link.parentId);
  if (dropped.length > 0) {
    await checkDropped?.(dropped);
    await noteUnlinked(scope, dropped);
  }
  await scope.tx
    .delete(guardianships)
    .where(and(eq(guardianships.childId, childId), inArray(guardianships.parentId, dropped)));
  for (const [position, { parentId, authority, suspended }] of wanted.entries()) {
    await scope.tx
      .insert(guardianships)
      .values({ childId, parentId, position, authority, suspended })
      .onConflictDoUpdate({
        target: [guardianships.centerId, guardianships.childId, guardianships.parentId],
        set: { position, authority, suspended },
      });
  }

  const active = wanted.filter(
    ({ parentId }) => !linked.some((link) => link.parentId === parentId && link.isArchived),
  );
  if (dropped.length > 0 && active.every(({ share }) => share === undefined)) {
    return passSharesOn(scope, childId, dropped, active[0]?.parentId, change.sharesFrom);
  }
  const keepsPayers = dropped.length === 0 && !change.sharesFrom;
  if (active.length === 0 || (keepsPayers && (await sharesStand(scope, childId, active)))) return;
  await reviseShares(scope, childId, active, change.sharesFrom);
}

/** Call it once a parent has been archived or restored. */
export async function settleSharesOf(scope: Scope, parentId: string, from?: Month): Promise<void> {
  const wards = scope.tx
    .select({ id: guardianships.childId })
    .from(guardianships)
    .where(eq(guardianships.parentId, parentId));
  const held = await scope.tx
    .select({ id: children.id })
    .from(children)
    .where(inArray(children.id, wards))
    .orderBy(children.id)
    .for('no key update');
  for (const { id } of held) {
    const active = (await loadGuardians(scope, id)).filter((link) => !link.isArchived);
    await (active.some((link) => link.parentId === parentId)
      ? resumePaying(scope, id, parentId)
      : passSharesOn(scope, id, [parentId], active[0]?.parentId, from));
  }
}

export async function suspendGuardians({ tx }: Scope, childId: string, parentIds: string[]): Promise<void> {
  await tx
    .update(guardianships)
    .set({ suspended: true })
    .where(and(eq(guardianships.childId, childId), inArray(guardianships.parentId, parentIds)));
}
