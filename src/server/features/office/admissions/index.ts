import { eraseFromAdmissions } from './erasure.ts';
import { takePlacesTurn } from '#server/features/planning/index.ts';
import { solverOf } from '#server/platform/solver/solve.ts';
import { seedAdmissions } from './demo.ts';
import { offerPlaces } from './offers.ts';
import { managers } from '#server/access/policy.ts';
import { loadSituation, proposeFor } from './proposal.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { holdApplication } from './writes.ts';
import { enrol } from './enrolment.ts';
import { changeAdmissionSettings, describeAdmissionSettings } from './settings.ts';
import { candidatesJob, forgetCandidates } from './candidates.ts';
import { applicationMail, linkOf } from './mail.ts';
import * as api from '#contract/features/office/admissions/endpoints.ts';
import { anyone, publicRoute, route } from '#server/platform/http/route.ts';
import { answerOwn, byLink, changeOwn, receiveRequest, showForm } from './family.ts';
import { admissionsSheets } from './sheets.ts';
import { admissionTodos, describeApplication, findApplications } from './queries.ts';
import {
  addRequest,
  changeRequest,
  decide,
  removeRequest,
  setPin,
  setStatus,
  tendRequests,
} from './commands.ts';
import type { Feature } from '#server/platform/feature.ts';
import * as forFamilies from '#contract/features/office/admissions/family-endpoints.ts';

const allow = managers.people;

export const admissionsFeature: Feature = {
  name: 'admissions',
  routes: [
    route(api.listApplications, { allow, handle: (caller) => findApplications(caller) }),
    route(api.getApplication, { allow, handle: describeApplication }),
    route(api.addApplication, {
      allow,
      audit: 'application.create',
      handle: async (caller, input) =>
        describeApplication(caller, { id: await addRequest(caller, input, caller.language) }),
    }),
    route(api.updateApplication, {
      allow,
      audit: 'application.update',
      async current(caller, input) {
        await takePlacesTurn(caller);
        return describeApplication(caller, input);
      },
      async handle(caller, input) {
        await changeRequest(caller, input);
        return describeApplication(caller, input);
      },
    }),
    route(api.deleteApplication, {
      allow,
      evenExpired: true,
      audit: 'application.delete',
      handle: removeRequest,
    }),
    route(api.setApplicationStatus, {
      allow,
      audit: 'application.update',
      current: async (caller, { id }) => (await holdApplication(caller, id)).application,
      handle: setStatus,
    }),
    route(api.pinApplication, { allow, audit: 'application.update', handle: setPin }),
    route(api.recordDecision, { allow, audit: 'application.decide', handle: decide }),
    route(api.getApplicationLink, {
      allow,
      audit: 'application.read_link',
      handle: async (caller, { id }) => ({ url: linkOf(caller, (await holdApplication(caller, id)).family) }),
    }),
    route(api.enrolApplicant, {
      allow,
      audit: 'application.accept',
      async handle(caller, input) {
        await enrol(caller, input.id);
        return describeApplication(caller, input);
      },
    }),
    route(api.getAdmissionSettings, { allow, handle: describeAdmissionSettings }),
    route(api.updateAdmissionSettings, {
      allow,
      audit: 'admissions.update',
      current: describeAdmissionSettings,
      async handle(caller, changes) {
        await changeAdmissionSettings(caller, changes);
        return describeAdmissionSettings(caller);
      },
    }),
    route(api.propose, {
      allow,
      evenExpired: true,
      audit: 'admissions.propose',
      async handle(caller, input) {
        const situation = await loadSituation(caller, input);
        return () => proposeFor(situation, solverOf(caller.center.id));
      },
    }),
    route(api.makeOffers, {
      allow,
      audit: 'admissions.offer',
      handle: offerPlaces,
    }),
    route(api.dismissCandidates, { allow, audit: 'admissions.dismiss', handle: forgetCandidates }),
    publicRoute(forFamilies.getRequestForm, { allow: anyone, handle: showForm }),
    publicRoute(forFamilies.sendRequest, { allow: anyone, handle: receiveRequest }),
    publicRoute(forFamilies.readOwnRequest, {
      allow: anyone,
      handle: (exchange, { token }) => byLink(exchange, token),
    }),
    publicRoute(forFamilies.changeOwnRequest, {
      allow: anyone,
      handle: (exchange, input) =>
        byLink(exchange, input.token, (scope, family) => changeOwn(scope, family, input)),
    }),
    publicRoute(forFamilies.answerForChild, {
      allow: anyone,
      handle: (exchange, input) =>
        byLink(exchange, input.token, (scope, family) => answerOwn(scope, family, input)),
    }),
  ],
  jobs: [applicationMail.job, candidatesJob],
  schedules: [
    { name: 'admissions.tend', cron: '7 * * * *', run: (services) => inEachCenter(services, tendRequests) },
  ],
  todos: admissionTodos,
  seedsDays: seedAdmissions,
  sheets: admissionsSheets,
  erases: eraseFromAdmissions,
};
