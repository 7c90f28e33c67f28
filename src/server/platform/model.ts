import type { z } from 'zod';
import type { Config } from './config/config.ts';

/* These two limits cap what one question can cost. */
const maxOutputTokens = 2048;
const maxSteps = 4;

export interface ModelTool {
  description: string;
  inputSchema: z.ZodObject;
  /** What it resolves to is sent to the model, and so is the message of anything that it throws. */
  execute: (input: unknown) => Promise<unknown>;
}

export interface Prompt {
  system: string;
  messages: { role: 'user' | 'assistant'; content: string }[];
  tools: Record<string, ModelTool>;
}

export interface ModelFailure {
  type: 'failure';
  cause: 'busy' | 'timeout' | 'rejected' | 'broken';
  /** The provider's HTTP status. Its message is left out, since it may quote the conversation or the key. */
  status?: number;
  retryAfterSeconds?: number;
}

export type ModelEvent =
  | { type: 'text'; text: string }
  | { type: 'tool'; name: string }
  | { type: 'done'; isCut: boolean }
  | ModelFailure;

function failureOf(error: unknown): ModelFailure {
  const { statusCode: status = 0, responseHeaders } = (error ?? {}) as {
    statusCode?: number;
    responseHeaders?: Record<string, string>;
  };
  if (status === 429) {
    const asked = Math.ceil(Number(responseHeaders?.['retry-after']));
    return {
      type: 'failure',
      cause: 'busy',
      status,
      retryAfterSeconds: asked > 0 ? Math.min(asked, 3600) : 30,
    };
  }
  return { type: 'failure', cause: status >= 400 && status < 500 ? 'rejected' : 'broken', status };
}

/** OpenAI's recent models want `max_completion_tokens`, which other services refuse. Their refusal says so. */
const withEitherLimit: typeof fetch = async (url, request) => {
  const answer = await fetch(url, request);
  if (answer.status !== 400 || !(await answer.clone().text()).includes('max_completion_tokens'))
    return answer;
  const { max_tokens: limit, ...body } = JSON.parse(request?.body as string) as { max_tokens: number };
  return fetch(url, { ...request, body: JSON.stringify({ ...body, max_completion_tokens: limit }) });
};

/**
 * Streams the reply of an OpenAI-compatible model. It never throws: the last event is `done` or `failure`,
 * unless `stop` ended it. `AI_TIMEOUT` is the longest silence, so a slow model that keeps writing may finish.
 */
export async function* askModel(
  { AI_BASE_URL = '', AI_API_KEY, AI_MODEL = '', AI_TIMEOUT }: Config,
  prompt: Prompt,
  stop: AbortSignal,
): AsyncGenerator<ModelEvent, void> {
  const [{ streamText, stepCountIs }, { createOpenAICompatible }] = await Promise.all([
    import('ai'),
    import('@ai-sdk/openai-compatible'),
  ]);
  const call = new AbortController();
  const silence = setTimeout(() => call.abort(), AI_TIMEOUT * 1000);
  const abort = () => call.abort();
  stop.addEventListener('abort', abort);

  let ending: ModelEvent = { type: 'failure', cause: 'broken' };
  let hasText = false;
  let separator = '';
  try {
    stop.throwIfAborted();
    const { fullStream } = streamText({
      ...prompt,
      model: createOpenAICompatible({
        name: 'model',
        baseURL: AI_BASE_URL,
        apiKey: AI_API_KEY,
        fetch: withEitherLimit,
      })(AI_MODEL),
      maxOutputTokens,
      stopWhen: stepCountIs(maxSteps),
      // Someone is waiting, and has a button to try again.
      maxRetries: 0,
      abortSignal: call.signal,
      // Errors also come through the stream. By default they are printed, with the whole conversation.
      onError() {},
    });
    for await (const part of fullStream) {
      silence.refresh();
      if (part.type === 'error') throw part.error;
      if (part.type === 'start-step' && hasText) separator = '\n\n';
      if (part.type === 'tool-call' && !part.invalid) yield { type: 'tool', name: part.toolName };
      if (part.type === 'text-delta' && (hasText || part.text.trim())) {
        yield { type: 'text', text: separator + part.text };
        hasText = true;
        separator = '';
      }
      if (part.type === 'finish' && hasText && part.finishReason !== 'error') {
        ending = { type: 'done', isCut: !['stop', 'other'].includes(part.finishReason) };
      }
    }
  } catch (error) {
    ending = failureOf(error);
  } finally {
    if (call.signal.aborted) ending = { type: 'failure', cause: 'timeout' };
    clearTimeout(silence);
    stop.removeEventListener('abort', abort);
    abort();
  }
  if (!stop.aborted) yield ending;
}
