export const chatRoles = ['user', 'assistant'] as const;

export interface Turn {
  role: (typeof chatRoles)[number];
  text: string;
}

/** How many earlier messages a question may bring. */
export const historyLength = 40;

export type ToolName = 'planning' | 'activities' | 'children' | 'payments';

/** One `data:` line of a reply. The last is always `done` or `error`, unless the connection broke. */
export type ReplyEvent =
  | { type: 'text'; text: string }
  | { type: 'tool'; name: ToolName }
  | { type: 'done'; isCut: boolean }
  | { type: 'error'; code: string; error: string };
