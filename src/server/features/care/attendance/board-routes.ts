import { and, eq, gte } from 'drizzle-orm';
import { getBoard } from '#contract/features/care/attendance/board-endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { looksAfterChild } from '#server/access/rules.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { auditEvents } from '#server/platform/audit/tables.ts';
import { readDay, startOfDay } from '#server/platform/day-range.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { describeBoard } from './board.ts';

/** The screen holds health data, and is read again at every change: one row a day says as much as a thousand. */
async function auditOnceADay(caller: Caller): Promise<void> {
  const { tx, actor, today, center } = caller;
  const isHersToday = and(
    eq(auditEvents.action, 'today.read'),
    eq(auditEvents.accountId, actor.accountId),
    gte(auditEvents.at, startOfDay(today, center.timeZone)),
  );
  if ((await tx.$count(auditEvents, isHersToday)) > 0) return;
  await recordAudit(caller, { action: 'today.read', accountId: actor.accountId });
}

export const todayFeature: Feature = {
  name: 'today',
  routes: [
    route(getBoard, {
      allow: looksAfterChild,
      async handle(caller, { date, childId }) {
        await auditOnceADay(caller);
        return describeBoard(caller, readDay(caller, date) ?? caller.today, childId);
      },
    }),
  ],
};
