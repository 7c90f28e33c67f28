export const chatRoles = ['user', 'assistant'] as const;

export interface Turn {
  role: (typeof chatRoles)[number];
  text: string;
}

/** How many earlier messages a question may bring. */
export const historyLength = 40;

/** The screen that shows what each tool reads. A reply links to these, and never to an address that the model wrote. */
export const toolScreens = {
  planning: '/planning',
  activities: '/activites',
  children: '/children',
  payments: '/payment-history',
  occupancy: '/planning/places',
  todo: '/dashboard',
  rota: '/rota',
};
export type ToolName = keyof typeof toolScreens;

/** One `data:` line of a reply. The last is always `done` or `error`, unless the connection broke. */
export type ReplyEvent =
  | { type: 'text'; text: string }
  | { type: 'tool'; name: ToolName }
  | { type: 'done'; isCut: boolean }
  | { type: 'error'; code: string; error: string };
