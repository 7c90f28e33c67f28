import { partOf } from '#server/platform/sheets.ts';
import { keepTap } from './taps.ts';
import { isNotNull } from 'drizzle-orm';
import { familiesAndStaff, managers } from '#server/access/policy.ts';
import { doorDevices } from './tables.ts';
import { describeRoster, greetCode } from './greetings.ts';
import { describeHolders, drawCandidates, endCode, eraseFromDoor, giveCode, onHolder } from './codes.ts';
import { asTablet, findDevices, openPairing, pair, removeDevice } from './devices.ts';
import * as api from '#contract/features/care/door/endpoints.ts';
import { anyone, publicRoute, route } from '#server/platform/http/route.ts';
import type { Feature } from '#server/platform/feature.ts';

/** The tablet's calls need no person's sign-in: `asTablet` admits them. */
export const doorFeature: Feature = {
  name: 'door',
  routes: [
    route(api.listDevices, { allow: managers.care, handle: findDevices }),
    route(api.addDevice, { allow: managers.care, audit: 'tablet.create', handle: openPairing }),
    route(api.revokeDevice, {
      allow: managers.care,
      evenExpired: true,
      audit: 'tablet.revoke',
      handle: removeDevice,
    }),
    route(api.listCodeHolders, { allow: familiesAndStaff, handle: describeHolders }),
    route(api.drawCode, {
      allow: onHolder,
      audit: 'door_code.create',
      prepare: drawCandidates,
      handle: giveCode,
    }),
    route(api.revokeCode, { allow: onHolder, evenExpired: true, audit: 'door_code.revoke', handle: endCode }),
    publicRoute(api.pairDevice, { allow: anyone, handle: pair }),
    publicRoute(api.getRoster, { allow: anyone, handle: (exchange) => asTablet(exchange, describeRoster) }),
    publicRoute(api.presentCode, { allow: anyone, handle: greetCode }),
    publicRoute(api.recordTap, {
      allow: anyone,
      handle: (exchange, tap) => asTablet(exchange, (scope) => keepTap(scope, tap)),
    }),
  ],
  sheets: {
    center: [
      partOf(doorDevices, ['Tablettes', 'Tablets'], isNotNull(doorDevices.tokenHash), ['name', 'createdAt']),
    ],
  },
  erases: eraseFromDoor,
};
