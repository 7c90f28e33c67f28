import { getHealthRegister } from '#contract/features/care/safety/endpoints.ts';
import * as api from '#contract/features/care/safety/endpoints.ts';
import { managers, onChild } from '#server/access/policy.ts';
import { adminOnly, looksAfterChild, readsChild } from '#server/access/rules.ts';
import { onChildInCare } from '#server/features/care/daily-log/recording.ts';
import { answersForChild } from '#server/features/people/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import {
  addContact,
  barPerson,
  changeContact,
  changeHealth,
  describeContact,
  liftBar,
  removeContact,
} from './commands.ts';
import { seedSafety } from './demo.ts';
import { eraseFromSafety } from './erasure.ts';
import { authoriseTreatment, correctDose, recordDose, withdrawTreatment } from './medication.ts';
import { editsContacts } from './policy.ts';
import { describeSheet } from './queries.ts';
import { findHealthRegister, healthTodos } from './register-of-health.ts';
import { describeTreatment, findDoses, findTreatments } from './register.ts';
import { safetySheets } from './sheets.ts';

export const safetyFeature: Feature = {
  name: 'safety',
  todos: healthTodos,
  routes: [
    route(getHealthRegister, {
      allow: managers.care,
      audit: 'safety.read_register',
      handle: findHealthRegister,
    }),
    route(api.getSafetySheet, {
      allow: onChild(readsChild),
      audit: 'safety.read',
      handle: (caller, { id }) => describeSheet(caller, id),
    }),

    route(api.updateHealth, {
      allow: onChild(looksAfterChild),
      evenExpired: true,
      audit: 'safety.update',
      current: (caller, { id }) => describeSheet(caller, id),
      async handle(caller, input) {
        await changeHealth(caller, input);
        return describeSheet(caller, input.id);
      },
    }),

    route(api.addContact, {
      allow: onChild(editsContacts),
      evenExpired: true,
      audit: 'contact.create',
      handle: addContact,
    }),
    route(api.updateContact, {
      allow: onChild(editsContacts),
      evenExpired: true,
      audit: 'contact.update',
      current: (caller, { id, contactId }) => describeContact(caller, id, contactId),
      handle: changeContact,
    }),
    route(api.removeContact, {
      allow: onChild(editsContacts),
      evenExpired: true,
      audit: 'contact.delete',
      handle: removeContact,
    }),

    route(api.barPerson, {
      allow: onChild(adminOnly),
      evenExpired: true,
      audit: 'bar.create',
      handle: barPerson,
    }),
    route(api.liftBar, { allow: onChild(adminOnly), audit: 'bar.delete', handle: liftBar }),

    route(api.getRegister, {
      allow: onChild(readsChild),
      audit: 'medication.read',
      handle: async (caller, { id }) => ({
        treatments: await findTreatments(caller, id),
        doses: await findDoses(caller, id),
      }),
    }),

    route(api.authoriseTreatment, {
      allow: onChild(answersForChild),
      audit: 'medication.authorise',
      handle: async (caller, input) =>
        describeTreatment(caller, input.id, await authoriseTreatment(caller, input)),
    }),

    route(api.withdrawTreatment, {
      allow: onChild(answersForChild),
      evenExpired: true,
      audit: 'medication.withdraw',
      async handle(caller, { id, treatmentId }) {
        await withdrawTreatment(caller, id, treatmentId);
        return describeTreatment(caller, id, treatmentId);
      },
    }),

    route(api.recordDose, {
      allow: onChildInCare,
      evenExpired: true,
      audit: 'medication.give',
      subject: ({ childId }) => childId,
      handle: (caller, input) => recordDose(caller, input, caller.actor.name),
    }),

    route(api.correctDose, {
      allow: onChildInCare,
      evenExpired: true,
      audit: 'medication.correct',
      subject: ({ childId }) => childId,
      handle: (caller, input) => correctDose(caller, input, caller.actor.name),
    }),
  ],
  seedsDays: seedSafety,
  erases: eraseFromSafety,
  sheets: safetySheets,
};
