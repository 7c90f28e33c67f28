import { TOTP } from 'otpauth';
import { succeeded } from './client.ts';
import { password } from './given.ts';

export const codeAt = (secret, now) => new TOTP({ secret }).generate({ timestamp: now.getTime() });

const proofIn = (mails) => /\b\d{8}\b/.exec(mails.at(-1).text)[0];

/** `next` gives a code that has not been used, by letting half a minute pass. */
export async function turnFactorOn(person, { clock, mailTo }) {
  const { secret, needsProof } = await succeeded(person.post('/api/user/second-factor/setup', { password }));
  const proof = needsProof ? proofIn(await mailTo(person.email)) : undefined;
  const { recoveryCodes } = await succeeded(
    person.post('/api/user/second-factor', { code: codeAt(secret, clock.now()), proof }),
  );
  function next() {
    clock.advance(30_000);
    return codeAt(secret, clock.now());
  }
  return { recoveryCodes, next };
}
