import { admissionsFeature } from '#server/features/office/admissions/index.ts';
import { getTodo } from '#contract/features/office/todo/endpoints.ts';
import { todoKinds, type TodoItem } from '#contract/todo.ts';
import type { Caller } from '#server/access/actor.ts';
import { signedIn } from '#server/access/policy.ts';
import { careFeatures } from '#server/features/care/index.ts';
import { moneyFeatures } from '#server/features/money/index.ts';
import { emailLogFeature } from '#server/features/office/email-log/index.ts';
import { peopleFeatures } from '#server/features/people/index.ts';
import { planningFeatures } from '#server/features/planning/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { route } from '#server/platform/http/route.ts';

const features = [
  ...peopleFeatures,
  ...planningFeatures,
  ...careFeatures,
  ...moneyFeatures,
  admissionsFeature,
  emailLogFeature,
];

export async function findTodo(caller: Caller): Promise<TodoItem[]> {
  const items = [];
  for (const { todos } of features) items.push(...((await todos?.(caller)) ?? []));
  return items
    .filter(({ count }) => count > 0)
    .toSorted((a, b) => todoKinds.indexOf(a.kind) - todoKinds.indexOf(b.kind));
}

export const todoFeature: Feature = {
  name: 'todo',
  routes: [
    route(getTodo, { allow: signedIn, handle: async (caller) => ({ items: await findTodo(caller) }) }),
  ],
};
