import { secondFactorFeature } from '#server/features/identity/second-factor/index.ts';
import { membershipsFeature } from '#server/features/identity/memberships/index.ts';
import { signInsFeature } from '#server/features/identity/sign-ins/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { accountsFeature } from './accounts/index.ts';
import { centersFeature } from './centers/index.ts';
import { geodataFeature } from './geodata/index.ts';
import { notificationsFeature } from './notifications/index.ts';
import { pushFeature } from './push/index.ts';

/* Centres, who signs in to them, and how they are told of things. Other domains may import this file and the features' `tables.ts`, and nothing else. */

export const identityFeatures: Feature[] = [
  centersFeature,
  accountsFeature,
  signInsFeature,
  membershipsFeature,
  secondFactorFeature,
  notificationsFeature,
  pushFeature,
  geodataFeature,
];

export { adminRemoval, dropAdminRole, takeAdminsTurn } from './accounts/admin-role.ts';
export { addAdmin, demoteAdmin, promoteToAdmin } from './accounts/admins.ts';
export { replaceCalendarToken, revokeCalendarToken } from './accounts/calendar-token.ts';
export {
  closeIfRoleless,
  createAccount,
  createAccounts,
  deleteAccount,
  demoDomain,
} from './accounts/commands.ts';
export {
  changesOnlySignIn,
  prepareCredentials,
  type Credentials,
  holdOwnLogin,
} from './accounts/credentials.ts';
export { reviseOwnAccount } from './accounts/holds.ts';
export { invitationsJob } from './accounts/invitations.ts';
export { holderOfSubscribeToken } from './accounts/links.ts';
export { linkFor, inEachMembership, inEachCenterOf, mayBeAnothers } from './accounts/logins.ts';
export { emailTaken, notInDemo, roleAlreadyHeld, passwordMustChange } from './accounts/messages.ts';
export { hashIfGiven } from './accounts/passwords.ts';
export { provideAccount, reviseAccount } from './accounts/people.ts';
export { describeMe, failedMailTo, findAccount, signInColumns } from './accounts/queries.ts';
export { handOver, startSession, deviceOf, endThisSession } from './accounts/sessions.ts';
export { inOwnCenters, asAdminByPassword } from './accounts/sign-in.ts';
export { clearSecondFactor, makeSuperAdmin } from './accounts/super-admin.ts';
export { changeCenter, deleteCenter, insertCenter } from './centers/commands.ts';
export { openingColumn, loadOpening, setOpeningHours, setPlaces } from './centers/opening.ts';
export { loadSettings, type Settings } from './centers/queries.ts';
export { withdrawNotifications, clearNotifications } from './notifications/commands.ts';
export { notify, type Message } from './notifications/notify.ts';
