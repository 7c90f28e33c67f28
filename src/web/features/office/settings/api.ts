import type * as accounts from '#contract/features/identity/accounts/endpoints.ts';
import type * as signIns from '#contract/features/identity/sign-ins/endpoints.ts';
import type * as admins from '#contract/features/office/admins/endpoints.ts';
import type * as auditTrail from '#contract/features/office/audit-trail/endpoints.ts';
import type * as profile from '#contract/features/office/profile/endpoints.ts';
import type * as centers from '#contract/features/office/settings/endpoints.ts';
import type * as nannies from '#contract/features/people/nannies/endpoints.ts';
import type * as parents from '#contract/features/people/parents/endpoints.ts';
import { client } from '#web/lib/api.ts';

export const api = client<
  typeof accounts &
    typeof admins &
    typeof auditTrail &
    typeof centers &
    typeof nannies &
    typeof parents &
    typeof profile &
    typeof signIns
>();
