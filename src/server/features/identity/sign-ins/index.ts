import * as api from '#contract/features/identity/sign-ins/endpoints.ts';
import { signedIn } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { findDevices, signDeviceOut, signOtherDevicesOut } from './devices.ts';
import { checkAndHash, replacePassword } from './password.ts';

/** One's own password and signed-in devices. The API lists them with the profile. */
export const signInsFeature: Feature = {
  name: 'profile',
  routes: [
    route(api.changePassword, {
      allow: signedIn,
      evenExpired: true,
      audit: 'account.change_password',
      prepare: checkAndHash,
      async handle(caller, _input, hashes) {
        await replacePassword(caller, hashes);
        return { ok: true } as const;
      },
    }),
    route(api.listDevices, { allow: signedIn, handle: findDevices }),
    route(api.endDevice, {
      allow: signedIn,
      evenExpired: true,
      audit: 'account.end_session',
      handle: (caller, { id }) => signDeviceOut(caller, id),
    }),
    route(api.endOtherDevices, {
      allow: signedIn,
      evenExpired: true,
      audit: 'account.end_other_sessions',
      handle: signOtherDevicesOut,
    }),
  ],
};
