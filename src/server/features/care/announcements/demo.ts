import type * as api from '#contract/features/care/announcements/endpoints.ts';
import { announceToFamilies, takeNote } from './commands.ts';
import { actingAs, actingAsParent } from '#server/access/acting.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Input } from '#contract/endpoint.ts';
import { type Cast, daysAgo } from '#server/platform/demo.ts';

/** A pinned note that most families have read, and a meeting that some have answered. */
export async function seedAnnouncements(present: Scope, { accountIds, children }: Cast): Promise<void> {
  const write = async (
    days: number,
    content: Pick<Input<typeof api.sendAnnouncement>, 'title' | 'text' | 'asks' | 'isPinned'>,
  ) =>
    announceToFamilies(
      await actingAs(daysAgo(present, days), accountIds.director),
      { reach: 'center', ...content },
      [],
    );
  const { id: note } = await write(9, {
    title: 'Une tenue de rechange dans chaque casier',
    text: 'Merci de marquer les vêtements au prénom de votre enfant.',
    asks: 'nothing',
    isPinned: true,
  });
  const { id: meeting } = await write(1, {
    title: 'Réunion des parents jeudi prochain à 18 h 30',
    text: 'Nous vous présenterons les projets du trimestre. Les enfants seront gardés sur place.',
    asks: 'attendance',
    isPinned: false,
  });

  const parentIds = new Set(children.slice(3, 11).flatMap((child) => child.parentIds));
  for (const [index, parentId] of [...parentIds].entries()) {
    const parent = await actingAsParent(present, parentId);
    await takeNote(parent, { id: note });
    if (index % 3 > 0)
      await takeNote(parent, { id: meeting, reply: index % 4 === 0 ? 'not_coming' : 'coming' });
  }
}
