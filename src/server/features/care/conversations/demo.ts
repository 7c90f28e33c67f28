import { markAsRead, send, start } from './commands.ts';
import { after, hour } from '#server/platform/clock.ts';
import { actingAs } from '#server/access/acting.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Cast, childCalled } from '#server/platform/demo.ts';

/** The demo's parent writes to the team and to the direction, and the director to a colleague. */
export async function seedConversations(present: Scope, cast: Cast): Promise<void> {
  const { accountIds } = cast;
  const childId = childCalled(cast, 'Zoé').id;
  const write = (role: keyof typeof accountIds, hoursAgo: number) =>
    actingAs({ ...present, now: after(present.now, -hoursAgo * hour) }, accountIds[role]);

  const team = await start(
    await write('parent', 26),
    { childId, audience: 'team', text: 'Bonjour, le gilet jaune de Zoé est-il resté chez vous ?' },
    [],
  );
  const nanny = await write('nanny', 25);
  await markAsRead(nanny, { id: team });
  await send(
    nanny,
    team,
    { text: 'Bonjour ! Oui, il était dans le dortoir. Je l’ai mis dans son casier.' },
    [],
  );
  await markAsRead(await write('parent', 24), { id: team });
  await send(
    await write('parent', 2),
    team,
    {
      text: 'Merci beaucoup. Elle a peu dormi cette nuit, elle aura peut-être besoin d’une sieste plus tôt.',
    },
    [],
  );

  await start(
    await write('parent', 1.5),
    { childId, audience: 'direction', text: 'Bonjour, pourrions-nous parler des horaires de la rentrée ?' },
    [],
  );
  await start(
    await write('director', 1),
    {
      audience: 'staff',
      accountIds: [accountIds.nanny],
      text: 'La livraison de couches arrive à 14 h. Peux-tu la réceptionner ?',
    },
    [],
  );
}
