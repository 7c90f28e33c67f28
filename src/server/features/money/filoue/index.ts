import { route } from '#server/platform/http/route.ts';
import { only } from '#server/platform/db/sql.ts';
import { onRecord } from '#server/features/money/billing/policy.ts';
import { knowsAccount } from '#server/access/rules.ts';
import { managers } from '#server/access/policy.ts';
import { is, partOf, sheetOf } from '#server/platform/sheets.ts';
import { eraseClaimant, findClaimant, setClaimant } from './claimants.ts';
import { claimants } from './tables.ts';
import { checkSurvey, exportSurvey } from './survey.ts';
import { changeCenter } from '#server/features/identity/index.ts';
import * as api from '#contract/features/money/filoue/endpoints.ts';
import type { Feature } from '#server/platform/feature.ts';

export const filoueFeature: Feature = {
  name: 'filoue',
  routes: [
    route(api.getClaimant, { allow: onRecord(knowsAccount, 'parents'), handle: findClaimant }),
    route(api.setClaimant, {
      allow: onRecord(knowsAccount, 'parents'),
      audit: 'household.identify',
      current: findClaimant,
      handle: setClaimant,
    }),
    route(api.checkSurvey, { allow: managers.money, handle: checkSurvey }),
    route(api.exportSurvey, { allow: managers.money, audit: 'psu.export_survey', handle: exportSurvey }),
  ],

  /** The numbers are invented. A few families have none, so that the check has something to show. */
  async seedsRecords(scope, { children }) {
    await changeCenter(scope, { cafCode: '000', afcNumber: '2020-00000', idequ: '0000000000' });
    for (const [rank, { parentIds }] of children.entries())
      if (rank % 9 !== 8)
        await setClaimant(scope, {
          id: only(parentIds),
          cafNumber: String(rank + 1).padStart(7, '0'),
          scheme: rank === 5 ? 'msa' : 'general',
        });
  },

  erases: eraseClaimant,

  sheets: {
    center: [sheetOf(claimants, 'Allocataires', 'Claimants')],
    own: ({ actor }) => [
      partOf(claimants, ['Mon dossier CAF', 'My CAF file'], is(claimants.parentId, actor.parentId), [
        'cafNumber',
        'scheme',
        'objectsToSurvey',
      ]),
    ],
    headings: {
      cafNumber: ['Numéro allocataire', 'CAF number'],
      objectsToSurvey: ["Refus de l'enquête Filoué", 'Objects to the Filoué survey'],
      scheme: ['Régime', 'Scheme'],
    },
    choices: {
      general: ['Régime général', 'General scheme'],
      msa: ['MSA', 'MSA'],
      other: ['Autre', 'Other'],
    },
  },
};
