import { route } from '#server/platform/http/route.ts';
import { receiveRoster } from '#server/features/office/roster-import/study.ts';
import { managers } from '#server/access/policy.ts';
import { importRequests } from './import.ts';
import { writeRequestTemplate } from './reading.ts';
import type { Feature } from '#server/platform/feature.ts';
import * as api from '#contract/features/office/admissions/endpoints.ts';

const allow = managers.people;

export const admissionsImportFeature: Feature = {
  name: 'admissions',
  routes: [
    route(api.getApplicationTemplate, {
      allow,
      handle:
        ({ language }) =>
        () =>
          writeRequestTemplate(language),
    }),
    route(api.importApplications, {
      allow,
      audit: 'application.import',
      prepare: (_input, exchange, asCaller) => receiveRoster({}, exchange, asCaller),
      handle: importRequests,
    }),
  ],
};
