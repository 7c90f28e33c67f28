import { statedHoursOn } from '#contract/features/identity/centers/rules.ts';
import { refusal } from '#server/platform/refusal.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import { readPrices } from '#server/features/money/index.ts';
import { randomUUID } from 'node:crypto';
import { offerDefaults } from '#server/features/people/index.ts';
import { fold } from '#contract/names.ts';
import {
  changeCenter,
  createAccount,
  holdOwnLogin,
  inEachMembership,
  insertCenter,
  loadOpening,
  loadSettings,
  passwordMustChange,
  setOpeningHours,
  deviceOf,
  mayBeAnothers,
} from '#server/features/identity/index.ts';
import type * as api from '#contract/features/office/centers/endpoints.ts';
import { type Scope, asCenter, scopeOf } from '#server/platform/scope.ts';
import type { Named } from '#contract/fields.ts';
import type { Input } from '#contract/endpoint.ts';
import type { Caller } from '#server/access/actor.ts';

const mostCenters = 50;

const tooManyCenters = () =>
  refusal(409, 'too_many_centers', {
    fr: `Une connexion sert au plus à ${mostCenters} structures.`,
    en: `A login serves at most ${mostCenters} centres.`,
  });

const nameTaken = () =>
  refusal(409, 'center_name_taken', {
    fr: 'Une de vos structures porte déjà ce nom.',
    en: 'One of your centres already has that name.',
    field: 'name',
  });

/** What a second centre shares with the first. Its address, places, identifiers and bank details are its own. */
const sharedSettings = [
  'timeZone',
  'teamSharesChildren',
  'modules',
  'billsBy',
  'saysTeam',
  'requiresSecondFactor',
  'kind',
  'ratioRule',
  'childCotisation',
  'nannyCotisation',
  'invoiceDueDays',
  'closingDay',
  'contractClauses',
  'vatWording',
  'debitNoticeDays',
  'reminderDays',
  'bookingCutoffDays',
  'bookingCutoffTime',
  'acceptsBookings',
  'leaveNoticeDays',
  'leaveWeeks',
] as const;

async function readSettings({ tx }: Scope) {
  const all = await loadSettings(tx);
  return Object.fromEntries(sharedSettings.map((name) => [name, all[name]])) as Pick<
    typeof all,
    (typeof sharedSettings)[number]
  >;
}

export async function openCenter(
  caller: Caller,
  { name, copiesSettings, copiesFees }: Input<typeof api.openCenter>,
): Promise<Named> {
  const { tx, now, actor, language } = caller;
  const login = await holdOwnLogin(caller);
  if (mayBeAnothers(login, (await deviceOf(caller, actor.sessionId))?.deviceHash)) throw passwordMustChange();
  const names = await inEachMembership(caller, login.id, async ({ center }) => fold(center.name));
  if (names.length >= mostCenters) throw tooManyCenters();
  if (names.includes(fold(name))) throw nameTaken();

  const settings = copiesSettings ? await readSettings(caller) : undefined;
  const hours = statedHoursOn(await loadOpening(tx), caller.today);
  const copyPrices = await readPrices(tx, { settings: copiesSettings, fees: copiesFees });
  const id = randomUUID();
  await asCenter(caller, id, async () => {
    const there = scopeOf(caller, await insertCenter(tx, now, { id, name }));
    const account = await createAccount(there, {
      name: actor.name,
      email: login.email,
      language: actor.language,
      loginId: login.id,
      isAdmin: true,
    });
    await recordAudit(there, { action: 'center.create', accountId: account.id, subjectId: id });
    await copyPrices();
    if (!settings) return;
    await changeCenter(there, settings);
    if (hours) await setOpeningHours(there, hours);
    if (settings.modules.includes('enrolment')) await offerDefaults(there, language, settings.billsBy);
  });
  return { id, name };
}
