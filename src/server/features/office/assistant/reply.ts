import { Readable } from 'node:stream';
import type { Exchange } from '#server/platform/http/exchange.ts';
import type { FileAnswer } from '#server/platform/http/file-answer.ts';
import { askModel, type ModelEvent, type ModelFailure, type Prompt } from '#server/platform/model.ts';
import { modelFailed } from './messages.ts';

/** Waits for the model's first word, so that a failure before it is an ordinary refusal, with its status. */
export async function streamReply(
  { services: { config, log }, reply, language }: Exchange,
  prompt: Prompt,
  takeQuestionBack: () => Promise<void>,
): Promise<FileAnswer> {
  const stop = new AbortController();
  reply.raw.once('close', () => stop.abort());
  if (reply.raw.destroyed) stop.abort();

  function refusalFor(failure: ModelFailure) {
    log.warn({ cause: failure.cause, status: failure.status }, 'the model gave no answer');
    return modelFailed(failure);
  }
  function line(event: ModelEvent): string {
    const sent =
      event.type === 'failure' ? { type: 'error', ...refusalFor(event).answerIn(language) } : event;
    return `data: ${JSON.stringify(sent)}\n\n`;
  }

  const events = askModel(config, prompt, stop.signal);
  const { value: first } = await events.next();
  if (first?.type === 'failure') {
    // Only what the provider turned down is sure to have cost nothing.
    if ((first.status ?? 0) >= 400) await takeQuestionBack();
    throw refusalFor(first);
  }

  async function* lines() {
    if (first) yield line(first);
    for await (const event of events) yield line(event);
  }
  // The second header keeps nginx from holding the words back.
  reply.header('cache-control', 'no-store, no-transform').header('x-accel-buffering', 'no');
  return {
    name: 'reply',
    inline: true,
    type: 'text/event-stream; charset=utf-8',
    content: Readable.from(lines()),
  };
}
