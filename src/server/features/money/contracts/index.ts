import { sendingJob } from './sender.ts';
import * as api from '#contract/features/money/contracts/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { managers, signedIn } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { changeEnds, sign } from './commands.ts';
import { sendContract } from './commands.ts';
import { seedContracts } from './demo.ts';
import { draftAmendment, draftContract, draftEnd, draftReopening, type Draft } from './drafts.ts';
import { prepareFrozen, preparePdf } from './pdf.ts';
import { onPricedContract } from './policy.ts';
import { checkRoomFor, previewChanges, previewDraft } from './previews.ts';
import { describeContract, findContracts } from './queries.ts';
import { contractsSheets } from './sheets.ts';
import { contractTodos } from './todos.ts';

async function signAndDescribe(caller: Caller, draft: Draft) {
  const id = await sign(caller, draft);
  return { ...(await describeContract(caller, id)), ...(await checkRoomFor(caller, draft)) };
}

export const contractsFeature: Feature = {
  name: 'contracts',
  routes: [
    route(api.listContracts, { allow: signedIn, handle: findContracts }),

    route(api.quoteContract, {
      allow: managers.money,
      async handle(caller, { amendsId: id, ...input }) {
        const draft = id ? draftAmendment(caller, { ...input, id }) : draftContract(caller, input);
        return previewDraft(caller, await draft);
      },
    }),

    route(api.signContract, {
      allow: managers.money,
      audit: 'contract.create',
      handle: async (caller, input) => signAndDescribe(caller, await draftContract(caller, input)),
    }),

    route(api.amendContract, {
      allow: managers.money,
      audit: 'contract.amend',
      handle: async (caller, input) => signAndDescribe(caller, await draftAmendment(caller, input)),
    }),

    route(api.previewEnd, {
      allow: managers.money,
      handle: async (caller, { id, lastDay }) =>
        previewChanges(
          caller,
          id,
          await (lastDay ? draftEnd(caller, { id, lastDay }) : draftReopening(caller, id)),
        ),
    }),

    route(api.endContract, {
      allow: managers.money,
      audit: 'contract.end',
      async handle(caller, input) {
        await changeEnds(caller, await draftEnd(caller, input));
        return describeContract(caller, input.id);
      },
    }),
    route(api.reopenContract, {
      allow: managers.money,
      audit: 'contract.reopen',
      async handle(caller, { id }) {
        await changeEnds(caller, await draftReopening(caller, id));
        return describeContract(caller, id);
      },
    }),

    route(api.sendContract, {
      allow: { ...onPricedContract, admits: managers.money.admits },
      audit: 'contract.send',
      prepare: async ({ id }, _exchange, asCaller) =>
        (await asCaller((caller) => prepareFrozen(caller, id)))(),
      handle: (caller, _input, frozen) => sendContract(caller, frozen),
    }),
    route(api.downloadContract, { allow: onPricedContract, handle: preparePdf }),
  ],
  jobs: [sendingJob],
  todos: contractTodos,
  seedsRecords: seedContracts,
  sheets: contractsSheets,
};
