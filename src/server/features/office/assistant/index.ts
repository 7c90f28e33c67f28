import * as api from '#contract/features/office/assistant/endpoints.ts';
import type { Caller } from '#server/access/actor.ts';
import { effectivePlan } from '#server/access/plan.ts';
import { staff } from '#server/access/policy.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';
import { countQuestion } from './allowance.ts';
import { needsPro, noModel } from './messages.ts';
import { conversationOf, instructionsFor } from './prompt.ts';
import { streamReply } from './reply.ts';
import { mayReadData, toolboxOf } from './toolbox.ts';

const isInPlan = (caller: Caller) => effectivePlan(caller) === 'pro';

async function describeAssistant(caller: Caller): Promise<api.AssistantStatus> {
  const url = caller.config.AI_BASE_URL;
  return {
    hasModel: url !== undefined,
    isInPlan: isInPlan(caller),
    readsData: await mayReadData(caller),
    provider: url && caller.actor.managesCenter ? new URL(url).hostname : undefined,
  };
}

export const assistantFeature: Feature = {
  name: 'assistant',
  routes: [
    route(api.getAssistantStatus, { allow: staff, handle: describeAssistant }),

    route(api.askAssistant, {
      allow: staff,
      audit: 'assistant.ask',
      async prepare(_input, exchange, asCaller) {
        const asker = await asCaller((caller) => {
          if (!isInPlan(caller)) throw needsPro();
          if (!caller.config.AI_BASE_URL) throw noModel();
          return { actor: caller.actor, center: caller.center };
        });
        return {
          takeBack: await countQuestion(exchange, asker),
          tools: toolboxOf(asker.actor, asCaller, exchange.services.log),
        };
      },
      async handle(caller, { message, history }, { takeBack, tools }) {
        const readsData = await mayReadData(caller);
        const prompt = {
          system: instructionsFor(message, caller.language, caller.today, readsData),
          messages: conversationOf(history, message),
          tools: readsData ? tools : {},
        };
        return (exchange) => streamReply(exchange, prompt, takeBack);
      },
    }),
  ],
};
