import { seedLeave } from './demo.ts';
import { route } from '#server/platform/http/route.ts';
import { leaveSheets } from './sheets.ts';
import { leaveRequests } from './tables.ts';
import { hasAuthority } from '#server/access/relationships.ts';
import { describeLeave, describeRequest, leaveTodos, seesRequest } from './queries.ts';
import { booksFor } from '#server/features/planning/index.ts';
import {
  askLeave,
  eraseFromLeave,
  grantLeave,
  refuseLeave,
  setAllowance,
  studyLeave,
  withdrawLeave,
} from './commands.ts';
import * as api from '#contract/features/money/leave/endpoints.ts';
import { and, eq } from 'drizzle-orm';
import { type Policy, isWithin, managers, rule } from '#server/access/policy.ts';
import type { LeaveDay } from './rules.ts';
import type { Feature } from '#server/platform/feature.ts';
import type { Caller } from '#server/access/actor.ts';

const guardians = rule({ parent: hasAuthority });

const onOwnChild: Policy<{ childId: string }> = {
  admits: guardians.admits,
  reaches: (caller, { childId }) => isWithin(caller, guardians, 'children', childId),
};

const onRequest = ({ admits }: Policy): Policy<{ id: string }> => ({
  admits,
  reaches: async (caller, { id }) =>
    (await caller.tx.$count(leaveRequests, and(eq(leaveRequests.id, id), seesRequest(caller)))) > 0,
});

const thenDescribed =
  (act: (caller: Caller, id: string) => Promise<void>) =>
  (caller: Caller, { id }: { id: string }) =>
    act(caller, id).then(() => describeRequest(caller, id));

export const leaveFeature: Feature = {
  name: 'leave',
  routes: [
    route(api.listLeave, { allow: booksFor, handle: describeLeave }),
    route(api.previewLeave, {
      allow: onOwnChild,
      async handle(caller, period) {
        const { days } = await studyLeave(caller, period);
        const those = (outcome: LeaveDay['outcome']) => days.filter((it) => it.outcome === outcome).length;
        return {
          days: days.length,
          deducted: those('deducted'),
          late: those('late'),
          beyond: those('beyond'),
        };
      },
    }),
    route(api.askForLeave, {
      allow: onOwnChild,
      audit: 'leave.request',
      handle: async (caller, period) => describeRequest(caller, await askLeave(caller, period)),
    }),
    route(api.acceptLeave, {
      allow: onRequest(managers.planning),
      audit: 'leave.accept',
      handle: thenDescribed(grantLeave),
    }),
    route(api.declineLeave, {
      allow: onRequest(managers.planning),
      audit: 'leave.decline',
      handle: thenDescribed(refuseLeave),
    }),
    route(api.cancelLeave, {
      allow: onRequest(booksFor),
      audit: 'leave.undo',
      handle: thenDescribed(withdrawLeave),
    }),
    route(api.setLeaveAllowance, {
      allow: managers.planning,
      audit: 'leave.set_allowance',
      handle: setAllowance,
    }),
  ],
  todos: leaveTodos,
  seedsDays: seedLeave,
  sheets: leaveSheets,
  erases: eraseFromLeave,
};
