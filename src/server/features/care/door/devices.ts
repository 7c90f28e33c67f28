import { pairingMinutes } from '#contract/features/care/door/rules.ts';
import { only } from '#server/platform/db/sql.ts';
import { notPaired, tooManyDevices, wrongPairingCode } from './messages.ts';
import { found } from '#server/platform/refusal.ts';
import { endThisSession } from '#server/features/identity/index.ts';
import { createToken, hashToken, readToken } from '#server/platform/tokens.ts';
import { centers } from '#server/platform/db/tables.ts';
import { canAudit, recordAudit } from '#server/platform/audit/audit.ts';
import { and, eq, gt, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { day, after, minute } from '#server/platform/clock.ts';
import { type Scope, inCenter } from '#server/platform/scope.ts';
import { type Limit, countAttempt } from '#server/platform/http/rate-limits.ts';
import { Exchange } from '#server/platform/http/exchange.ts';
import { type Device, doorDevices } from './tables.ts';
import { randomInt } from 'node:crypto';

const mostDevices = 10;
const cookie = { name: 'frimousse_door', path: '/api/door/', days: 400 };
const pairingAttempts: Limit = { name: 'pairing', max: 10, minutes: pairingMinutes };

/** Without I, L, O and U, which are misread. */
const letters = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

const canBePaired = ({ now }: Scope) =>
  and(isNull(doorDevices.tokenHash), gt(doorDevices.createdAt, after(now, -pairingMinutes * minute)));
const stands = (scope: Scope) => or(isNotNull(doorDevices.tokenHash), canBePaired(scope));

export async function findDevices(scope: Scope) {
  const rows = await scope.tx.select().from(doorDevices).where(stands(scope)).orderBy(doorDevices.createdAt);
  return rows.map(({ id, name, tokenHash, lastSeenAt }) => ({
    id,
    name,
    isPaired: tokenHash !== null,
    lastSeenAt: lastSeenAt?.toISOString() ?? null,
  }));
}

/** The code starts as the centre's id does, so that it is looked up inside that centre. */
export async function openPairing(scope: Scope, { name }: { name: string }) {
  const { tx, center, now } = scope;
  await tx.delete(doorDevices).where(sql`not ${stands(scope)}`);
  if ((await tx.$count(doorDevices)) >= mostDevices) throw tooManyDevices(mostDevices);
  const code =
    center.id.slice(0, 4).toUpperCase() +
    Array.from({ length: 8 }, () => letters[randomInt(letters.length)]).join('');
  const device = {
    name,
    pairingHash: hashToken(code),

    createdAt: now,
  };
  const { id } = only(await tx.insert(doorDevices).values(device).returning());
  return { id, name, code: code.replace(/.{4}(?=.)/g, '$&-') };
}

export async function removeDevice({ tx }: Scope, { id }: { id: string }): Promise<void> {
  found((await tx.delete(doorDevices).where(eq(doorDevices.id, id)).returning())[0]);
}

const keepCookie = (exchange: Exchange, token: string) =>
  exchange.keepCookie(cookie.name, token, { path: cookie.path, maxAge: (cookie.days * day) / 1000 });

export async function pair(exchange: Exchange, { code: typed }: { code: string }): Promise<void> {
  const { services } = exchange;
  const takeBack = await countAttempt(services, pairingAttempts, exchange.address);
  const code = typed.toUpperCase().replace(/[\s-]/g, '').replaceAll('O', '0').replace(/[IL]/g, '1');
  const candidates = await services.database.inDirectory((tx) =>
    tx
      .select({ id: centers.id })
      .from(centers)
      .where(sql`left(${centers.id}::text, 4) = ${code.slice(0, 4).toLowerCase()}`),
  );

  for (const { id: centerId } of candidates) {
    const { token, hash } = createToken(centerId);
    const isPaired = await inCenter(services, centerId, async (scope) => {
      const [device] = await scope.tx
        .update(doorDevices)
        .set({ tokenHash: hash, pairingHash: null, lastSeenAt: scope.now })
        .where(and(eq(doorDevices.pairingHash, hashToken(code)), canBePaired(scope)))
        .returning();
      if (device) await recordAudit(scope, { action: 'tablet.pair', accountId: null, subjectId: device.id });
      return device !== undefined;
    });
    if (!isPaired) continue;
    await takeBack();
    await endThisSession(exchange);
    exchange.dropSession();
    return keepCookie(exchange, token);
  }
  throw wrongPairingCode();
}

/** Runs `work` in the tablet's centre, or answers 401. */
export async function asTablet<T>(
  exchange: Exchange,
  work: (scope: Scope, device: Device) => Promise<T>,
): Promise<T> {
  const given = exchange.request.cookies[cookie.name] ?? '';
  const token = readToken(given);
  const outcome =
    token &&
    (await inCenter(exchange.services, token.centerId, async (scope) => {
      const [device] = await scope.tx.select().from(doorDevices).where(eq(doorDevices.tokenHash, token.hash));
      if (!device || (scope.center.isDemo && !exchange.offersDemo)) return undefined;
      if (
        device.lastSeenAt &&
        device.lastSeenAt < after(scope.now, -10 * minute) &&
        (await canAudit(scope))
      ) {
        await scope.tx
          .update(doorDevices)
          .set({ lastSeenAt: scope.now })
          .where(eq(doorDevices.id, device.id));
        keepCookie(exchange, given);
      }
      return { result: await work(scope, device) };
    }));
  if (!outcome) throw notPaired();
  return outcome.result;
}
