import { forgetOldDevices } from './known-devices.ts';
import { endAccess } from './holds.ts';
import { acceptInvitation, checkLink, requestReset, resetByLink } from './by-link.ts';
import * as api from '#contract/features/identity/accounts/endpoints.ts';
import { managers, signedIn } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { anyone, publicRoute, route } from '#server/platform/http/route.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { invite, setAccountLanguage } from './commands.ts';
import { invitationsJob, unloggedInvitationJob } from './invitations.ts';
import { forgetExpiredLinks } from './links.ts';
import { addressChangedMail, invitationMail, resetMail, newDeviceMail } from './mails.ts';
import { describeInvitation, describeMe } from './queries.ts';
import { isRegistrationOpen, registerCenter, registerToSubscribe } from './registration.ts';
import { endThisSession, forgetExpiredSessions } from './sessions.ts';
import { accountsSheets } from './sheets.ts';
import { signIn } from './sign-in.ts';

const done = () => ({ ok: true }) as const;

export const accountsFeature: Feature = {
  name: 'accounts',
  routes: [
    publicRoute(api.register, { allow: anyone, handle: registerCenter }),
    publicRoute(api.registerToSubscribe, {
      allow: anyone,
      handle: (exchange, input) => registerToSubscribe(exchange, input),
    }),
    publicRoute(api.login, { allow: anyone, handle: signIn }),

    publicRoute(api.logout, {
      allow: anyone,
      async handle(exchange) {
        await endThisSession(exchange);
        exchange.dropSession();
      },
    }),

    publicRoute(api.forgotPassword, {
      allow: anyone,
      handle: (exchange, { email }) => requestReset(exchange, email).then(done),
    }),
    publicRoute(api.resetPassword, {
      allow: anyone,
      handle: (exchange, input) => resetByLink(exchange, input).then(done),
    }),
    publicRoute(api.acceptInvitation, {
      allow: anyone,
      handle: (exchange, input) => acceptInvitation(exchange, input).then(done),
    }),

    publicRoute(api.checkLink, {
      allow: anyone,
      handle: (exchange, input) => checkLink(exchange, input),
    }),

    publicRoute(api.getSignInOptions, {
      allow: anyone,
      handle: async ({ services, offersDemo }) => ({
        demo: offersDemo,
        registration: await isRegistrationOpen(services),
        mail: services.config.SMTP_URL !== undefined,
      }),
    }),

    route(api.getMe, {
      allow: signedIn,
      evenUnenrolled: true,
      handle: (caller) => describeMe(caller, caller.actor.accountId),
    }),
    route(api.getIdentity, {
      allow: signedIn,
      handle: (caller) => describeMe(caller, caller.actor.accountId),
    }),

    route(api.setLanguage, {
      allow: signedIn,
      evenUnenrolled: true,
      evenExpired: true,
      audit: 'account.set_language',
      handle: (caller, { language }) => setAccountLanguage(caller, caller.actor.accountId, language),
    }),

    route(api.endAccess, {
      allow: managers.people,
      evenExpired: true,
      audit: 'account.end_access',
      handle: endAccess,
    }),
    route(api.getInvitation, { allow: managers.people, handle: describeInvitation }),

    route(api.createInvitation, {
      allow: managers.people,
      audit: 'account.invite',
      handle: async (caller, { id, send }) => ({ url: await invite(caller, id, { send }) }),
    }),
  ],
  jobs: [
    invitationMail.job,
    invitationsJob,
    resetMail.job,
    addressChangedMail.job,
    unloggedInvitationJob,
    newDeviceMail.job,
  ],
  schedules: [
    { name: 'accounts.forget_devices', cron: '29 2 * * *', run: forgetOldDevices },
    {
      name: 'accounts.tidy',
      cron: '23 2 * * *',
      run: (services) =>
        inEachCenter(services, async (scope) => {
          await forgetExpiredSessions(scope);
          await forgetExpiredLinks(scope);
        }),
    },
  ],
  sheets: accountsSheets,
};
