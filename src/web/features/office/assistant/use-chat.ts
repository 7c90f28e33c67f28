import { useEffect, useRef, useState } from 'react';
import { type ToolName, toolScreens } from '#contract/features/office/assistant/rules.ts';
import { messageOf } from '#web/lib/api.ts';
import { recallPrivate, rememberPrivate } from '#web/lib/storage.ts';
import { askAssistant } from './api.ts';
import {
  append,
  historyOf,
  parseConversation,
  serialiseConversation,
  type ChatMessage,
} from './conversation.ts';

type Progress =
  | { state: 'idle' | 'stopped' | 'cut' }
  | { state: 'answering'; tool?: ToolName }
  | { state: 'failed'; error: string };

/** One user's conversation on this device. Leaving the page stops the reply, and keeps what had come. */
export function useChat(userId: string) {
  const key = `assistant.${userId}`;
  const [messages, setMessages] = useState(() => parseConversation(recallPrivate(key)));
  const [progress, setProgress] = useState<Progress>({ state: 'idle' });
  const call = useRef<AbortController>(undefined);
  useEffect(() => () => call.current?.abort(), []);

  function show(next: ChatMessage[]): void {
    setMessages(next);
    rememberPrivate(key, serialiseConversation(next));
  }

  async function ask(message: string, earlier: ChatMessage[]): Promise<void> {
    call.current?.abort();
    const { signal } = (call.current = new AbortController());
    const asked = append(earlier, { role: 'user', text: message });
    show(asked);
    setProgress({ state: 'answering' });

    let text = '';
    const tools = new Set<ToolName>();
    try {
      for await (const event of askAssistant({ message, history: historyOf(earlier) }, signal)) {
        if (signal.aborted) return;
        if (event.type === 'tool' && Object.hasOwn(toolScreens, event.name)) tools.add(event.name);
        if (event.type === 'text')
          show(append(asked, { role: 'assistant', text: (text += event.text), tools: [...tools] }));
        if (event.type === 'done') setProgress({ state: event.isCut ? 'cut' : 'idle' });
        else setProgress({ state: 'answering', tool: event.type === 'tool' ? event.name : undefined });
      }
    } catch (error) {
      if (!signal.aborted) setProgress({ state: 'failed', error: messageOf(error) });
    }
  }

  return {
    messages,
    progress,
    isAnswering: progress.state === 'answering',
    send: (message: string) => void ask(message, messages),

    /** Asks the last question again, in place of its reply. */
    retry(): void {
      const index = messages.findLastIndex(({ role }) => role === 'user');
      const question = messages[index];
      if (question) void ask(question.text, messages.slice(0, index));
    },

    stop(): void {
      call.current?.abort();
      setProgress({ state: 'stopped' });
    },

    replaceWith(next: ChatMessage[]): void {
      call.current?.abort();
      show(next);
      setProgress({ state: 'idle' });
    },
  };
}

export type Chat = ReturnType<typeof useChat>;
