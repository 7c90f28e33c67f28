import type { Caller } from '#server/access/actor.ts';
import { replaceCalendarToken } from '#server/features/identity/index.ts';
import { siteAddress } from '#server/platform/config/config.ts';
import { noLinkInDemo } from './messages.ts';

export async function replaceCalendarLink(caller: Caller) {
  const { center, config, actor, now, cameBy } = caller;
  if (center.isDemo) throw noLinkInDemo();
  const token = await replaceCalendarToken(caller, actor.accountId);
  return {
    url: `${siteAddress(config, cameBy)}/api/calendar/${token}/planning.ics`,
    createdAt: now.toISOString(),
  };
}
