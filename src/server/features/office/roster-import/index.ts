import * as api from '#contract/features/office/roster-import/endpoints.ts';
import { admins } from '#server/access/policy.ts';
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
      allow: admins,
      handle({ language }, { format = 'xlsx' }) {
        return () => writeTemplate(format, language);
      },
    }),

    route(api.previewImport, {
      allow: admins,
      audit: 'roster.preview',
      prepare: receiveRoster,
      handle: (caller, _, received) => previewRoster(caller, received),
    }),

    route(api.importRoster, {
      allow: admins,
      audit: 'roster.import',
      prepare: receiveRoster,
      handle: (caller, { invite }, received) => importRoster(caller, received, invite),
    }),
  ],
};
