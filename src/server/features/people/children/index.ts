import type { Feature } from '#server/platform/feature.ts';
import { consentTodos } from './consent-queries.ts';
import { eraseFromChildren } from './erasure.ts';
import { childrenSheets } from './sheets.ts';

export const childrenFeature: Feature = {
  name: 'children',
  routes: [],
  todos: consentTodos,
  erases: eraseFromChildren,
  sheets: childrenSheets,
};
