import type { Feature } from '#server/platform/feature.ts';
import { eraseFromChildren } from './erasure.ts';
import { childrenSheets } from './sheets.ts';
import { consentTodos } from './todos.ts';

export const childrenFeature: Feature = {
  name: 'children',
  routes: [],
  todos: consentTodos,
  erases: eraseFromChildren,
  sheets: childrenSheets,
};
