import { client } from '#web/lib/api.ts';
import type * as announcements from '#contract/features/care/announcements/endpoints.ts';
import type * as conversations from '#contract/features/care/conversations/endpoints.ts';

export const api = client<typeof announcements & Pick<typeof conversations, 'listCorrespondents'>>();
