/** A paragraph, a list, or terms with their definitions. What does not apply to this installation is left falsy. */
export type Block =
  | string
  | { list: (string | false | undefined)[] }
  | { facts: [term: string, definition: string][] }
  | { warning: string }
  | { island: 'cookies'; plain: string };

export interface LegalDocument {
  title: string;
  description: string;
  sections: { id: string; title: string; blocks: (Block | false | undefined)[] }[];
}

/** Change it with the texts. */
export const lastUpdated = '2026-12-31';
