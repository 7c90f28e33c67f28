import type * as accounts from '#contract/features/accounts/endpoints.ts';
import type * as admins from '#contract/features/admins/endpoints.ts';
import type * as auditTrail from '#contract/features/audit-trail/endpoints.ts';
import type * as centers from '#contract/features/centers/endpoints.ts';
import type * as nannies from '#contract/features/nannies/endpoints.ts';
import type * as parents from '#contract/features/parents/endpoints.ts';
import type * as profile from '#contract/features/profile/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<
  typeof accounts &
    typeof admins &
    typeof auditTrail &
    typeof centers &
    typeof nannies &
    typeof parents &
    typeof profile
>();
