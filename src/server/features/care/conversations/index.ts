import { seedConversations } from './demo.ts';
import { route } from '#server/platform/http/route.ts';
import { releaseHeld } from './announce.ts';
import { receiveFiles, showAttachment } from '#server/features/care/attachments/attachments.ts';
import { only } from '#server/platform/db/sql.ts';
import { onConversation, wasSentTo } from './policy.ts';
import { messages } from './tables.ts';
import { markAsRead, send, start, withdraw } from './commands.ts';
import { inEachCenter } from '#server/platform/scope.ts';
import { findCorrespondents, partiesOf } from './readers.ts';
import { familiesAndStaff } from '#server/access/policy.ts';
import { eq, sql } from 'drizzle-orm';
import { describeProspect, describeThread, findConversations, findMessages } from './queries.ts';
import { conversationPapers, conversationsSheets, eraseFromConversations } from './records.ts';
import { attachments } from '#server/features/care/attachments/tables.ts';
import * as api from '#contract/features/care/conversations/endpoints.ts';
import type { Feature } from '#server/platform/feature.ts';

export const conversationsFeature: Feature = {
  name: 'conversations',
  routes: [
    route(api.listConversations, { allow: familiesAndStaff, handle: findConversations }),
    route(api.listCorrespondents, { allow: familiesAndStaff, handle: findCorrespondents }),
    route(api.previewConversation, {
      allow: familiesAndStaff,
      handle: async (caller, input) => describeProspect(caller, await partiesOf(caller, input)),
    }),
    route(api.startConversation, {
      allow: familiesAndStaff,
      audit: 'message.send',
      prepare: receiveFiles,
      handle: async (caller, input, attached) =>
        only(await findConversations(caller, { id: await start(caller, input, attached) })),
    }),
    route(api.listMessages, { allow: onConversation, handle: describeThread }),
    route(api.sendMessage, {
      allow: onConversation,
      audit: 'message.send',
      prepare: receiveFiles,
      async handle(caller, input, attached) {
        const id = await send(caller, input.id, input, attached);
        return only(await findMessages(caller, input.id, eq(messages.id, id)));
      },
    }),
    route(api.readConversation, {
      allow: onConversation,
      evenExpired: true,
      audit: 'message.read',
      handle: markAsRead,
    }),
    route(api.withdrawMessage, {
      allow: onConversation,
      evenExpired: true,
      audit: 'message.withdraw',
      handle: withdraw,
    }),
    route(api.readMessageFile, {
      allow: onConversation,
      handle: (caller, input) =>
        showAttachment(
          caller,
          input,
          sql`exists (select from ${messages} where ${messages.id} = ${attachments.ownerId}
          and ${messages.conversationId} = ${input.id} and ${wasSentTo(caller.actor.accountId)})`,
        ),
    }),
  ],
  schedules: [
    {
      name: 'conversations.release',
      cron: '2,17,32,47 * * * *',
      run: (services) => inEachCenter(services, releaseHeld),
    },
  ],
  seedsDays: seedConversations,
  sheets: conversationsSheets,
  privatePapers: conversationPapers,
  erases: eraseFromConversations,
};
