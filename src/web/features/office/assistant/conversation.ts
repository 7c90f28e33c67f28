import {
  chatRoles,
  historyLength,
  type Turn,
  type ToolName,
  toolScreens,
} from '#contract/features/office/assistant/rules.ts';
import { limits } from '#contract/limits.ts';

export interface ChatMessage extends Turn {
  id: string;
  /** Those that a reply used. */
  tools?: ToolName[];
}

/** How many messages the device keeps. */
const storedLength = 100;

function isTurn(item: unknown): item is Turn & { tools?: unknown } {
  const { role, text } = (item ?? {}) as Record<string, unknown>;
  return typeof text === 'string' && chatRoles.some((known) => known === role);
}

export function append(messages: ChatMessage[], turn: Omit<ChatMessage, 'id'>): ChatMessage[] {
  return [...messages, { id: String(messages.length), ...turn }];
}

/** All or nothing: one bad item means that something else wrote it. */
export function parseConversation(stored: string | null): ChatMessage[] {
  try {
    const items: unknown = JSON.parse(stored ?? '');
    if (!Array.isArray(items) || !items.every(isTurn)) return [];
    return items.map(({ role, text, tools }, index) => ({
      id: String(index),
      role,
      text,
      tools: Array.isArray(tools)
        ? tools.filter((name: string): name is ToolName => Object.hasOwn(toolScreens, name))
        : undefined,
    }));
  } catch {
    return [];
  }
}

export const serialiseConversation = (messages: ChatMessage[]) =>
  JSON.stringify(messages.slice(-storedLength));

/** Kept within what the server takes, or one odd reply would have every later question refused. */
export function historyOf(messages: ChatMessage[]): Turn[] {
  return messages.slice(-historyLength).map(({ role, text }) => ({
    role,
    text: text
      .slice(0, limits.textLength)
      .replaceAll('\0', '')
      .replace(/\p{Surrogate}/gu, ''),
  }));
}
