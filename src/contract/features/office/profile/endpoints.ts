import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { currentPassword, Me } from '#contract/features/identity/accounts/endpoints.ts';
import {
  addressInput,
  clearable,
  DayOrInstant,
  editOf,
  Email,
  Name,
  Password,
  Phone,
  positionInput,
} from '#contract/fields.ts';

export const updateMe = endpoint('PUT /api/user/me', {
  summary: 'Change one’s own profile, along with one’s record as a parent or a nanny',
  body: editOf(
    z.object({
      name: Name.optional(),
      email: Email.optional(),
      currentPassword,
      phone: clearable(Phone),
      birthDate: clearable(DayOrInstant),
      ...addressInput,
      ...positionInput,
      notifyByEmail: z.boolean().optional(),
    }),
  ),
  answer: Me,
});

export const changePassword = endpoint('PUT /api/user/password', {
  summary: 'Change one’s own password, which ends the other sign-ins',
  body: z.object({ oldPassword: z.string().min(1).max(1024), newPassword: Password }),
  answer: z.object({ ok: z.literal(true) }),
});

export const deleteMe = endpoint('DELETE /api/user', {
  summary: 'Delete one’s own sign-in. The centre keeps its record of the person, and the invoices',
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
