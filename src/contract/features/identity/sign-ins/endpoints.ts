import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Password } from '#contract/fields.ts';

export const changePassword = endpoint('PUT /api/user/password', {
  summary: 'Change one’s own password, which ends the other sign-ins',
  body: z.object({ oldPassword: z.string().min(1).max(1024), newPassword: Password }),
  answer: z.object({ ok: z.literal(true) }),
});

export const Device = z.object({
  id: z.string(),
  browser: z.string().nullable(),
  system: z.string().nullable(),
  kind: z.enum(['phone', 'tablet', 'computer']),
  isCurrent: z.boolean(),
  createdAt: z.string(),
  lastSeenAt: z.string().describe('To within an hour'),
});

export type Device = z.output<typeof Device>;

export const listDevices = endpoint('GET /api/user/sessions', {
  summary: 'One’s signed-in devices: this one, then the most recently used',
  answer: z.array(Device),
});

export const endDevice = endpoint('DELETE /api/user/sessions/{id}', {
  summary: 'Sign one of one’s devices out',
});

export const endOtherDevices = endpoint('DELETE /api/user/sessions', {
  summary: 'Sign out everywhere but on this device',
});
