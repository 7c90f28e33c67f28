import type * as assistant from '#contract/features/office/assistant/endpoints.ts';
import type { ReplyEvent, Turn } from '#contract/features/office/assistant/rules.ts';
import type * as centers from '#contract/features/office/settings/endpoints.ts';
import { ApiError, client, refusalOf } from '#web/lib/api.ts';
import { currentLanguage } from '#web/lib/language.ts';

export const api = client<typeof assistant & typeof centers>();

export const statusQuery = api.query('GET /api/assistant');

function unreachable(): never {
  throw refusalOf(0);
}

/** Gives the events of a reply, up to `done`. A refusal, or a reply that breaks off, throws an `ApiError`. */
export async function* askAssistant(question: { message: string; history: Turn[] }, signal: AbortSignal) {
  const response = await fetch(api.url('POST /api/assistant', question), {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'accept-language': currentLanguage() },
    body: JSON.stringify(question),
    signal,
  }).catch(unreachable);
  if (!response.ok || !response.body) throw refusalOf(response.status, await response.text());

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (;;) {
    const { value = unreachable() } = await reader.read().catch(unreachable);
    const lines = (unfinished + value).split('\n\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      const event = JSON.parse(line.slice('data: '.length)) as ReplyEvent;
      if (event.type === 'error') throw new ApiError(502, event);
      yield event;
      if (event.type === 'done') return;
    }
  }
}
