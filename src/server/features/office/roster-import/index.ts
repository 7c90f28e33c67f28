import * as api from '#contract/features/office/roster-import/endpoints.ts';
import { managers } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { importRoster } from './commands.ts';
import { previewRoster } from './preview.ts';
import { receiveRoster } from './study.ts';
import { writeTemplate } from './template.ts';

export const rosterImportFeature: Feature = {
  name: 'roster-import',
  routes: [
    route(api.getImportTemplate, {
      allow: managers.people,
      handle({ language }, { format = 'xlsx' }) {
        return () => writeTemplate(format, language);
      },
    }),

    route(api.previewImport, {
      allow: managers.people,
      audit: 'roster.preview',
      prepare: receiveRoster,
      handle: (caller, _, received) => previewRoster(caller, received),
    }),

    route(api.importRoster, {
      allow: managers.people,
      audit: 'roster.import',
      prepare: receiveRoster,
      handle: (caller, { invite }, received) => importRoster(caller, received, invite),
    }),
  ],
};
