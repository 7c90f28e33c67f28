import * as api from '#contract/features/money/contracts/endpoints.ts';
import { admins, signedIn } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { changeEnds, sign } from './commands.ts';
import { draftAmendment, draftContract, draftEnd, draftReopening } from './drafts.ts';
import { preparePdf } from './pdf.ts';
import { onPricedContract } from './policy.ts';
import { previewChanges, previewDraft } from './previews.ts';
import { describeContract, findContracts } from './queries.ts';

export const contractsFeature: Feature = {
  name: 'contracts',
  routes: [
    route(api.listContracts, { allow: signedIn, handle: findContracts }),

    route(api.quoteContract, {
      allow: admins,
      async handle(caller, { amendsId: id, ...input }) {
        const draft = id ? draftAmendment(caller, { ...input, id }) : draftContract(caller, input);
        return previewDraft(caller, await draft);
      },
    }),

    route(api.signContract, {
      allow: admins,
      audit: 'contract.create',
      handle: async (caller, input) =>
        describeContract(caller, await sign(caller, await draftContract(caller, input))),
    }),

    route(api.amendContract, {
      allow: admins,
      audit: 'contract.amend',
      handle: async (caller, input) =>
        describeContract(caller, await sign(caller, await draftAmendment(caller, input))),
    }),

    route(api.previewEnd, {
      allow: admins,
      handle: async (caller, input) => previewChanges(caller, input.id, await draftEnd(caller, input)),
    }),

    route(api.endContract, {
      allow: admins,
      audit: 'contract.end',
      async handle(caller, input) {
        await changeEnds(caller, await draftEnd(caller, input));
        return describeContract(caller, input.id);
      },
    }),
    route(api.reopenContract, {
      allow: admins,
      audit: 'contract.reopen',
      async handle(caller, { id }) {
        await changeEnds(caller, await draftReopening(caller, id));
        return describeContract(caller, id);
      },
    }),

    route(api.downloadContract, { allow: onPricedContract, handle: preparePdf }),
  ],
};
