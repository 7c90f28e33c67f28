import { wrongCode } from '#server/features/identity/accounts/messages.ts';
import { signedIn } from '#server/access/policy.ts';
import { logins } from '#server/features/identity/accounts/tables.ts';
import { holdOwnLogin, provePassword } from '#server/features/identity/accounts/credentials.ts';
import { hashToken } from '#server/platform/tokens.ts';
import { factorAlreadyOn, proofMail, setupLapsed } from './messages.ts';
import { endHolds } from '#server/features/identity/accounts/holds.ts';
import {
  authenticatorOf,
  bare,
  countCodeAttempt,
  newRecoveryCodes,
  newSecret,
  spendCode,
  stepOf,
  withoutFactor,
} from '#server/features/identity/accounts/codes.ts';
import * as api from '#contract/features/identity/second-factor/endpoints.ts';
import type { Scope } from '#server/platform/scope.ts';
import { type Login, changeLogin, ofAccount } from '#server/features/identity/accounts/logins.ts';
import { type Limit, countAttempt } from '#server/platform/http/rate-limits.ts';
import type { Input } from '#contract/endpoint.ts';
import type { Feature } from '#server/platform/feature.ts';
import { Exchange } from '#server/platform/http/exchange.ts';
import type { Caller } from '#server/access/actor.ts';
import { type AsCaller, route } from '#server/platform/http/route.ts';

const setups: Limit = { name: 'factor-setup', max: 10, minutes: 60 };

/** The address is proven first: a factor outlasts a reset, so a stranger's would keep the address's owner out. */
const needsProof = ({ config }: Scope, { isProven }: Login) => Boolean(config.SMTP_URL) && !isProven;

/** Counts the attempt, and gives the function that takes it back. */
async function countCode(exchange: Exchange, asCaller: AsCaller) {
  return countCodeAttempt(exchange.services, (await asCaller(holdOwnLogin)).id);
}

async function provePasswordAndCountCode(
  { password }: { password: string },
  exchange: Exchange,
  asCaller: AsCaller,
) {
  await provePassword(password, 'password', exchange, asCaller);
  return countCode(exchange, asCaller);
}

async function holdByCode(caller: Caller, code: string): Promise<Login> {
  const login = await holdOwnLogin(caller);
  if (!(await spendCode(caller.tx, login, code, caller.now))) throw wrongCode(400);
  return login;
}

async function confirm(
  caller: Caller,
  { code, proof = '' }: Input<typeof api.confirmFactor>,
): Promise<string[]> {
  const { tx, now, actor } = caller;
  const login = await holdOwnLogin(caller);
  const { id, pendingSecret: factorSecret, proofHash, proofExpiresAt } = login;
  if (!factorSecret) throw login.factorSecret ? factorAlreadyOn() : setupLapsed();
  const isProofRight =
    proofHash === hashToken(bare(proof)) && proofExpiresAt !== null && now < proofExpiresAt;
  if (needsProof(caller, login) && !isProofRight) throw wrongCode(400, 'proof');
  const factorStep = stepOf(factorSecret, code, now);
  if (factorStep === undefined) throw wrongCode(400);

  const { codes, recoveryHashes } = newRecoveryCodes();
  await changeLogin(tx, id, {
    ...withoutFactor,
    factorSecret,
    factorStep,
    recoveryHashes,
    isProven: login.isProven || isProofRight,
  });
  await endHolds(caller, id, actor.sessionId);
  return codes;
}

const own = { allow: signedIn, evenExpired: true, evenUnenrolled: true } as const;

export const secondFactorFeature: Feature = {
  name: 'profile',
  routes: [
    route(api.getFactor, {
      ...own,
      async handle({ tx, actor }) {
        const [login] = await tx.select().from(logins).where(ofAccount(actor.accountId));
        return { isOn: Boolean(login?.factorSecret), recoveryCodesLeft: login?.recoveryHashes.length ?? 0 };
      },
    }),
    route(api.beginFactor, {
      ...own,
      audit: 'account.begin_factor',
      async prepare({ password }, exchange, asCaller) {
        await provePassword(password, 'password', exchange, asCaller);
        await countAttempt(exchange.services, setups, (await asCaller(holdOwnLogin)).id);
      },
      async handle(caller) {
        const { tx, actor } = caller;
        const login = await holdOwnLogin(caller);
        if (login.factorSecret) throw factorAlreadyOn();
        const secret = newSecret();
        await changeLogin(tx, login.id, { pendingSecret: secret, proofHash: null });
        if (needsProof(caller, login)) await proofMail.send(caller, actor, { accountId: actor.accountId });
        return {
          secret,
          uri: authenticatorOf(secret, login.email).toString(),
          needsProof: needsProof(caller, login),
        };
      },
    }),
    route(api.confirmFactor, {
      ...own,
      audit: 'account.set_factor',
      prepare: (_input, exchange, asCaller) => countCode(exchange, asCaller),
      async handle(caller, input, takeBack) {
        const recoveryCodes = await confirm(caller, input);
        await takeBack(caller.tx);
        return { recoveryCodes };
      },
    }),
    route(api.renewRecoveryCodes, {
      ...own,
      audit: 'account.renew_codes',
      prepare: provePasswordAndCountCode,
      async handle(caller, { code }, takeBack) {
        const { codes, recoveryHashes } = newRecoveryCodes();
        await changeLogin(caller.tx, (await holdByCode(caller, code)).id, { recoveryHashes });
        await takeBack(caller.tx);
        return { recoveryCodes: codes };
      },
    }),
    route(api.endFactor, {
      ...own,
      audit: 'account.end_factor',
      prepare: provePasswordAndCountCode,
      async handle(caller, { code }, takeBack) {
        await changeLogin(caller.tx, (await holdByCode(caller, code)).id, withoutFactor);
        await takeBack(caller.tx);
      },
    }),
  ],
  jobs: [proofMail.job],
};
