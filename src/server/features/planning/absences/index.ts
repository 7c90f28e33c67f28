import * as api from '#contract/features/planning/absences/endpoints.ts';
import { managers, onChild } from '#server/access/policy.ts';
import { readsChild } from '#server/access/rules.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { found } from '#server/platform/refusal.ts';
import { certificateRoute } from './certificates.ts';
import { declareAbsence, qualifyAbsence, sendNotice, withdrawAbsence, withdrawNotice } from './commands.ts';
import { seedAbsences } from './demo.ts';
import { eraseFromAbsences } from './erasure.ts';
import { onDeclaration } from './policy.ts';
import { comingDeclarations, describeAbsence, findAbsence, findNotice } from './queries.ts';
import { absencesSheets } from './sheets.ts';
import { absences, dayNotices } from './tables.ts';
import { absenceTodos } from './todos.ts';

export const absencesFeature: Feature = {
  name: 'absences',
  todos: absenceTodos,
  routes: [
    certificateRoute,
    route(api.listDeclarations, {
      allow: onChild(readsChild),
      handle: (caller, { id, absencesFrom }) => comingDeclarations(caller, id, absencesFrom),
    }),

    route(api.getAbsence, {
      allow: managers.planning,
      handle: describeAbsence,
    }),
    route(api.declareAbsence, {
      allow: readsChild,
      audit: 'absence.declare',
      handle: async (caller, input) => found(await findAbsence(caller, await declareAbsence(caller, input))),
    }),

    route(api.qualifyAbsence, {
      allow: managers.planning,
      audit: 'absence.qualify',
      current: describeAbsence,
      async handle(caller, input) {
        await qualifyAbsence(caller, input);
        return found(await findAbsence(caller, input.id));
      },
    }),

    route(api.withdrawAbsence, {
      allow: onDeclaration(absences),
      audit: 'absence.withdraw',
      handle: (caller, { id }) => withdrawAbsence(caller, id),
    }),

    route(api.sendNotice, {
      allow: readsChild,
      audit: 'day_notice.send',
      handle: async (caller, input) => found(await findNotice(caller, await sendNotice(caller, input))),
    }),

    route(api.withdrawNotice, {
      allow: onDeclaration(dayNotices),
      audit: 'day_notice.withdraw',
      handle: (caller, { id }) => withdrawNotice(caller, id),
    }),
  ],
  seedsDays: seedAbsences,
  erases: eraseFromAbsences,
  sheets: absencesSheets,
};
