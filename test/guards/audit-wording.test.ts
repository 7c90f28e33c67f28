import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { splitAction } from '#contract/features/office/audit-trail/rules.ts';
import french from '#web/features/office/settings/audit/messages/fr.ts';
import { root } from '../../scripts/steps/run.js';

const server = join(root, 'src', 'server');
const actions = readdirSync(server, { recursive: true })
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.test.ts'))
  .flatMap((path) => [
    ...readFileSync(join(server, path), 'utf8').matchAll(/\b(?:audit|action): '(\w+\.\w+)'/g),
  ])
  .map(([, action]) => action);

test('every audit action has a sentence of its own', () => {
  const { wording } = french;
  const isWorded = (action) => {
    const { subject, verb } = splitAction(action);
    return action in wording.actions || (subject in wording.subjects && verb in wording.verbs);
  };
  expect(actions).toContain('month.close');
  expect(actions.filter((action) => !isWorded(action))).toEqual([]);
});
