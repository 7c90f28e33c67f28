import { changedSince } from '#contract/edits.ts';
import type { Endpoint } from '#contract/endpoint.ts';
import { takeTurn } from '../db/sql.ts';
import { refusal } from '../refusal.ts';
import type { Scope } from '../scope.ts';

/**
 * Refuses an edit when a field is no longer what its author saw. The edits of a centre take turns, since
 * several routes can reach one field: a parent's e-mail is also their account's.
 */
export async function refuseStaleEdit(
  { tx }: Pick<Scope, 'tx'>,
  { body }: Endpoint,
  was: object | undefined,
  readCurrent: () => Promise<object>,
): Promise<void> {
  await takeTurn(tx, 'edits');
  if (!was) return;
  // A record may hold more than its answer shows, and `was` must not serve to guess the rest.
  const editable = Object.entries(was).filter(([name]) => body && Object.hasOwn(body.shape, name));
  const changed = changedSince(Object.fromEntries(editable), await readCurrent());
  if (changed.length === 0) return;
  throw refusal(409, 'edit_conflict', {
    fr: "Quelqu'un d'autre a modifié cet élément entre-temps. Rien n'a été enregistré.",
    en: 'Someone else has changed this in the meantime. Nothing was saved.',
    extra: { changed },
  });
}
