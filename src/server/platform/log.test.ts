import { expect, test } from 'vitest';
import { describeError } from './log.ts';

test('a plain copy of an error gives its code and frames, and not its message', () => {
  const { message, stack } = new Error('No row for zoe@example.org');
  const described = describeError({ message, stack, code: '57P01' });
  expect(described).toMatchObject({
    code: '57P01',
    at: expect.arrayContaining([expect.stringContaining('log.test')]),
  });
  expect(JSON.stringify(described)).not.toContain('zoe');
});
