import { ticketDays } from '#contract/features/care/door/rules.ts';
import { startOfDay } from '#server/platform/day-range.ts';
import { recordEvent } from '#server/features/care/attendance/commands.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { readTicket, ticketSecret } from './secrets.ts';
import { lookUpEvent } from '#server/features/care/attendance/queries.ts';
import { found } from '#server/platform/refusal.ts';
import { findHolders } from './holders.ts';
import { clockAt } from '#server/features/care/staffing/commands.ts';
import { children } from '#server/features/people/children/tables.ts';
import { badTicket } from './messages.ts';
import type * as api from '#contract/features/care/door/endpoints.ts';
import { announceDepartures } from '#server/features/care/daily-log/summary.ts';
import { and, eq, isNull } from 'drizzle-orm';
import { alertStaff } from './greetings.ts';
import { addDays, daysBetween } from '#contract/days.ts';
import type { Scope } from '#server/platform/scope.ts';
import type { Input } from '#contract/endpoint.ts';

/**
 * What happened at the door is kept, even if its author has lost their right since the tablet last had a network:
 * staff are then told. For the same reason, it is kept in a centre whose plan has ended.
 */
export async function keepTap(
  scope: Scope,

  { id, type, ...tap }: Input<typeof api.recordTap>,
): Promise<void> {
  const { tx, now, today } = scope;
  const ticket = readTicket(await ticketSecret(scope), tap.ticket);
  const at = new Date(Math.min(Date.parse(tap.at), now.getTime()));
  if (
    !ticket ||
    daysBetween(ticket.issuedOn, today) > ticketDays ||
    at < startOfDay(addDays(ticket.issuedOn, -1), scope.center.timeZone)
  )
    throw badTicket();
  const { personId, name, subjectId } = ticket;
  const holder = (await findHolders(scope)).find((it) => it.id === personId);

  const accountId = holder && holder.kind !== 'contact' ? holder.accountId : null;
  if (type === 'referral' || !subjectId) return holder && alertStaff(scope, holder, at);
  if (subjectId === personId) {
    await clockAt(scope, { id, personId, type, at });
    return recordAudit(scope, { action: 'tablet.clock', accountId, subjectId });
  }

  const child = found(
    (
      await tx
        .select()
        .from(children)
        .where(and(eq(children.id, subjectId), isNull(children.erasedAt)))
    )[0],
  );
  const author = { ...scope, actor: { name, accountId: '' } };
  const isNew = !(await lookUpEvent(author, id));
  const ended = await recordEvent(
    author,
    { id, childId: child.id, type, at: at.toISOString(), collectedBy: name },
    { isAtDoor: true },
  );
  await announceDepartures(author, ended);
  if (!isNew) return;
  await recordAudit(scope, { action: 'tablet.record', accountId, subjectId });
  const hasLostRight =
    child.archivedAt === null && !(holder?.code && holder.children.some((it) => it.id === child.id));
  if (hasLostRight) await alertStaff(scope, { id: personId, code: undefined, forbidden: [child] }, at);
}
