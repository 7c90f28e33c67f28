import type { Input } from '#contract/endpoint.ts';
import type { updateMe } from '#contract/features/office/profile/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { reviseOwnAccount, type Credentials } from '#server/features/identity/index.ts';
import { changeNanny, changeParent } from '#server/features/people/index.ts';
import { readDay } from '#server/platform/day-range.ts';
import { hasChanges } from '#server/platform/db/sql.ts';

/** The centre's record of a parent or a nanny is their profile, so it changes with the account. */
export async function changeProfile(
  caller: Caller,
  input: Input<typeof updateMe>,
  { provenHash }: Credentials,
): Promise<void> {
  const { parentId, nannyId } = caller.actor;
  const { notifyByEmail, currentPassword: _password, ...profile } = input;
  const { email, ...details } = profile;

  if (hasChanges(profile)) {
    const { phone, lat: _lat, lon: _lon, geodataRaw: _raw, ...shared } = profile;
    if (parentId) await changeParent(caller, { ...profile, id: parentId }, { provenHash });
    if (nannyId) await changeNanny(caller, { ...shared, contact: phone, id: nannyId }, { provenHash });
  }
  await reviseOwnAccount(caller, email, provenHash, {
    ...details,
    birthDate: readDay(caller, input.birthDate),
    name: input.name ?? caller.actor.name,
    notifyByEmail,
  });
}
