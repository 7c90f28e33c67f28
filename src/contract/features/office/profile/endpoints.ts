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

export const deleteMe = endpoint('DELETE /api/user', {
  summary: 'Delete one’s own sign-in. The centre keeps its record of the person, and the invoices',
});
