import { subquery } from '#server/platform/db/sql.ts';
import { parents } from '#server/features/people/parents/tables.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { leavePath } from '#contract/features/money/leave/rules.ts';
import { joinName } from '#contract/names.ts';
import { isCounterOf, loadCounters } from './counters.ts';
import { hasAuthority } from '#server/access/relationships.ts';
import { found } from '#server/platform/refusal.ts';
import { children } from '#server/features/people/children/tables.ts';
import { both, is } from '#server/platform/sheets.ts';
import { booksFor } from '#server/features/planning/index.ts';
import type * as api from '#contract/features/money/leave/endpoints.ts';
import { addDays } from '#contract/days.ts';
import { absences } from '#server/features/planning/absences/tables.ts';
import type { TodoItem } from '#contract/todo.ts';
import { type SQL, and, desc, eq, gte, sql } from 'drizzle-orm';
import { type LeaveRow, leaveRequests } from './tables.ts';
import { LeaveRequest } from '#contract/features/money/leave/endpoints.ts';
import type { Caller, Viewer } from '#server/access/actor.ts';
import type { Answer } from '#contract/endpoint.ts';

const requests = leaveRequests;

export const seesRequest = (viewer: Viewer) =>
  viewer.actor.managesPlanning
    ? sql`true`
    : both(is(requests.parentId, viewer.actor.parentId), hasAuthority(viewer, requests.childId));

/** Leave whose absences have all been withdrawn is cancelled. */
export const statusOfRequest = subquery<LeaveRow['status']>(sql`case when ${requests.status} = 'accepted'
  and not exists (select from ${absences} away where away.id = any(${requests.absenceIds})) then 'cancelled' else ${requests.status} end`);

async function findRequests(caller: Caller, which: SQL): Promise<LeaveRequest[]> {
  const rows = await caller.tx
    .select({ request: requests, status: statusOfRequest, childName: children.name, parent: parents })
    .from(requests)
    .innerJoin(children, eq(children.id, requests.childId))
    .innerJoin(parents, eq(parents.id, requests.parentId))
    .where(and(seesRequest(caller), which))
    .orderBy(desc(requests.firstDay), requests.id);
  return rows.map(({ request, status, childName, parent }) => ({
    ...request,
    status,
    childName,
    parentName: joinName(parent),
    days: request.dayCount,
    deducted: request.deductedDays.length,
    canCancel: status === 'requested' || (status === 'accepted' && request.firstDay > caller.today),
  }));
}

export const describeRequest = async (caller: Caller, id: string) =>
  found((await findRequests(caller, eq(requests.id, id)))[0]);

export async function describeLeave(caller: Caller): Promise<Answer<typeof api.listLeave>> {
  const { tx, actor, today } = caller;
  const counters = await loadCounters(caller, (childId) => booksFor.where(caller, childId));
  return {
    requests: await findRequests(caller, gte(requests.lastDay, addDays(today, -365))),
    counters: actor.managesPlanning ? counters : counters.filter(isCounterOf(actor.parentId)),
    noticeDays: (await loadSettings(tx)).leaveNoticeDays,
  };
}

export async function leaveTodos({ tx, actor, today }: Caller): Promise<TodoItem[]> {
  if (!actor.managesPlanning) return [];
  const waits = and(eq(requests.status, 'requested'), gte(requests.lastDay, addDays(today, -365)));
  return [{ kind: 'leave_to_answer', count: await tx.$count(requests, waits), href: leavePath }];
}
