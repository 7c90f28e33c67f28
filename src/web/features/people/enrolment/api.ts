import type * as enrolment from '#contract/features/people/enrolment/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<typeof enrolment>();
