import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { text } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { chatRoles, historyLength } from './rules.ts';

export const AssistantStatus = z.object({
  hasModel: z.boolean(),
  isInPlan: z.boolean(),
  readsData: z.boolean().describe('The centre’s assistantReadsData setting'),
  provider: z.string().optional().describe('For an admin: the host that the conversations go to'),
});
export type AssistantStatus = z.output<typeof AssistantStatus>;

export const getAssistantStatus = endpoint('GET /api/assistant', {
  summary: 'Whether the assistant can be used, and what it may read',
  answer: AssistantStatus,
});

export const askAssistant = endpoint('POST /api/assistant', {
  summary: 'Ask the assistant. Each event is JSON of type text or tool, and the last of type done or error',
  body: z.object({
    message: text(limits.textLength),
    history: z
      .array(z.object({ role: z.enum(chatRoles), text: z.string().trim().max(limits.textLength) }))
      .max(historyLength)
      .default([])
      .describe('Oldest first'),
  }),
  file: 'text/event-stream',
});
