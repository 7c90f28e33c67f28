import { visits } from '#server/features/care/attendance/tables.ts';
import { timeAt } from '#contract/clock-time.ts';
import { shifts } from '#server/features/care/staffing/tables.ts';
import { safetyPath } from '#contract/features/care/safety/rules.ts';
import { rowsOf } from '#server/platform/db/sql.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { notify } from '#server/features/identity/index.ts';
import { nannies } from '#server/features/people/nannies/tables.ts';
import { issueTicket, keyOf, sealFor, ticketSecret } from './secrets.ts';
import { isMembersShift, team } from '#server/features/care/staffing/people.ts';
import { hasExpired, subscriptionRequired } from '#server/access/plan.ts';
import { familyAccountsOf, teamOf } from '#server/access/relationships.ts';
import { failureMinutes } from '#contract/features/care/door/rules.ts';
import { eq, sql } from 'drizzle-orm';
import { doorAlert, unknownCode } from './messages.ts';
import { asTablet } from './devices.ts';
import { after, minute } from '#server/platform/clock.ts';
import { accounts } from '#server/features/identity/accounts/tables.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Limit, countAttempt } from '#server/platform/http/rate-limits.ts';
import { type Holder, findHolders, isOfStaff } from './holders.ts';
import { Greeting, Roster } from '#contract/features/care/door/endpoints.ts';
import { Exchange } from '#server/platform/http/exchange.ts';
import { type Device, doorCodes } from './tables.ts';

/** The keypad pauses well before this limit, which stops only a tablet that has been tampered with. */
const wrongCodes: Limit = { name: 'door', max: 15, minutes: failureMinutes };

/** Gives the function that says what a holder's code opens. */
async function loadGreeter(scope: Scope) {
  const { tx, today } = scope;
  const secret = await ticketSecret(scope);
  const here = await rowsOf<{ id: string }>(
    tx,
    sql`select child_id as id from ${visits} where date = ${today} and left_at is null
    union select member.id from ${shifts} shift join ${team} member on ${isMembersShift} where shift.date = ${today} and shift.left_at is null`,
  );
  const isIn = new Set(here.map(({ id }) => id));

  return (holder: Holder): Greeting => {
    const { id: personId, name } = holder;
    const ticketFor = (subjectId?: string) =>
      issueTicket(secret, { personId, name, subjectId, issuedOn: today });
    const isStaff = isOfStaff(holder);
    const subjects = isStaff ? [{ id: personId, name }] : holder.children;
    if (holder.forbidden.length > 0 || subjects.length === 0)
      return { name: null, passes: [], referral: ticketFor() };
    return {
      name,
      passes: subjects.map((subject) => ({
        ...subject,
        isStaff,
        isIn: isIn.has(subject.id),
        ticket: ticketFor(subject.id),
      })),
    };
  };
}

function refuseIfExpired(scope: Scope): void {
  if (hasExpired(scope)) throw subscriptionRequired({ isAdmin: false });
}

export async function describeRoster(scope: Scope, device: Device): Promise<Roster> {
  const { center, now } = scope;
  refuseIfExpired(scope);
  const greet = await loadGreeter(scope);
  const sealed = (await findHolders(scope)).flatMap((holder) =>
    holder.code ? sealFor(holder.code.key, greet(holder)) : [],
  );
  return {
    deviceId: device.id,
    centerName: center.name,
    timeZone: center.timeZone,
    now: now.toISOString(),
    salt: center.id,
    sealed: sealed.toSorted(),
  };
}

/** Tells the admins and each child's team, at any hour. Someone who types their code again does not repeat it. */
export async function alertStaff(
  scope: Scope,
  { id, code, forbidden }: Pick<Holder, 'id' | 'code' | 'forbidden'>,
  at: Date,
): Promise<void> {
  const { tx, now, center } = scope;
  if (forbidden.length === 0 || (code?.alertedAt && code.alertedAt > after(now, -2 * minute))) return;
  await tx.update(doorCodes).set({ alertedAt: now }).where(eq(doorCodes.personId, id));
  for (const child of forbidden) {
    const told = await rowsOf<{ id: string }>(
      tx,
      sql`select id from ${accounts} where id not in ${familyAccountsOf(child.id)}
      and (is_admin or id in (select account_id from ${nannies} where archived_at is null and id in ${teamOf(scope, child.id)}))`,
    );
    const words = doorAlert(child.name, timeAt(at, center.timeZone));
    await notify(
      scope,
      told.map((account) => ({
        accountId: account.id,
        type: 'report',
        ...words,
        link: safetyPath(child.id),
        tags: [child.name],
        email: {},
      })),
    );
    await recordAudit(scope, { action: 'tablet.refer', accountId: null, subjectId: child.id });
  }
}

export async function greetCode(exchange: Exchange, { code }: { code: string }): Promise<Greeting> {
  const { id, centerId } = await asTablet(exchange, async (_scope, device) => device);
  const takeBack = await countAttempt(exchange.services, wrongCodes, id);
  const key = await keyOf(code, centerId);
  const greeting = await asTablet(exchange, async (scope) => {
    refuseIfExpired(scope);
    const holder = (await findHolders(scope)).find((it) => it.code?.key === key);
    if (!holder) throw unknownCode();
    await alertStaff(scope, holder, scope.now);
    return (await loadGreeter(scope))(holder);
  });
  await takeBack();
  return greeting;
}
