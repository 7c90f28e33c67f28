import { readRange } from '#server/platform/day-range.ts';
import { findTodo } from '#server/features/office/todo/index.ts';
import { z } from 'zod';
import { addDays, ageInMonths, eachDay, mondayOf } from '#contract/days.ts';
import type { ToolName } from '#contract/features/office/assistant/rules.ts';
import { Day } from '#contract/fields.ts';
import { formatIn } from '#contract/format.ts';
import type { Caller } from '#server/access/actor.ts';
import { managers, staff, type Policy } from '#server/access/policy.ts';
import { findActivities, describePublished } from '#server/features/care/index.ts';
import { findBalances } from '#server/features/money/index.ts';
import { findChildren } from '#server/features/office/cards/child-cards.ts';
import {
  findAssignments,
  comingOn,
  loadPlan,
  mostOf,
  openIntervalsOn,
  placesIn,
  staysOf,
  stepsOf,
} from '#server/features/planning/index.ts';

/*
 * Each tool runs the query of a screen, so it reaches what the asker does, then names every field that leaves.
 * Free text, such as a comment or the reason for an adjustment, never does: it may tell of a child's health.
 */

export interface Tool {
  allow: Policy;
  description: string;
  inputSchema: z.ZodObject;
  read: (caller: Caller, input: unknown) => Promise<unknown>;
}

function tool<Schema extends z.ZodObject>(
  spec: Omit<Tool, 'read'> & {
    inputSchema: Schema;
    read: (caller: Caller, input: z.output<Schema>) => Promise<unknown>;
  },
): Tool {
  return { ...spec, read: (caller, input) => spec.read(caller, spec.inputSchema.parse(input)) };
}

const longestPeriod = 14;

const Period = z.object({
  start: Day.describe('YYYY-MM-DD'),
  end: Day.nullish().describe(
    `YYYY-MM-DD, included. Leave it out for one day. ${longestPeriod} days at most`,
  ),
});

/** The result repeats the period, so that the model knows when it was shortened. */
function periodOf({ start, end }: z.output<typeof Period>) {
  const latest = addDays(start, longestPeriod - 1);
  return { start, end: end && end > latest ? latest : (end ?? start) };
}

export const tools: Record<ToolName, Tool> = {
  planning: tool({
    allow: staff,
    description: 'Which children are planned on each day, and with which nanny. It does not say who came.',
    inputSchema: Period,
    async read(caller, input) {
      const period = periodOf(input);
      const planned = await findAssignments(caller, period);
      const days = [...new Set(planned.map(({ date }) => date))].map((date) => {
        const children = planned
          .filter((assignment) => assignment.date === date)
          .map(({ child, nanny }) => ({ name: child.name, nanny: nanny?.name }));
        return { date, weekday: formatIn('en').weekday(date), count: children.length, children };
      });
      return { ...period, days };
    },
  }),

  activities: tool({
    allow: staff,
    description: 'The activities on the centre’s calendar.',
    inputSchema: Period,
    async read(caller, input) {
      const period = periodOf(input);
      const activities = (await findActivities(caller, period)).map(
        ({ date, startTime, endTime, name, nannies }) => ({
          date,
          startTime,
          endTime,
          name,
          nannies: nannies.map((nanny) => nanny.name),
        }),
      );
      return { ...period, activities };
    },
  }),

  children: tool({
    allow: staff,
    description: 'The enrolled children, with their age and their usual nannies.',
    inputSchema: z.object({}),
    async read(caller) {
      const children = (await findChildren(caller, {})).map(({ name, birthDate, age, childNannies }) => ({
        name,
        ...(birthDate ? { ageInMonths: ageInMonths(birthDate, caller.today) } : { ageInYears: age }),
        nannies: childNannies.map((nanny) => nanny.name),
      }));
      return { count: children.length, children };
    },
  }),

  payments: tool({
    allow: managers.center,
    description:
      'Who has not paid their invoices, over all months, in euros. A month that is not invoiced yet is not counted.',
    inputSchema: z.object({}),
    async read(caller) {
      const unpaid = (await findBalances(caller))
        .filter(({ balance }) => balance > 0)
        .map(({ name, balance, overdue, months }) => ({
          payer: name,
          balance,
          overdue,
          months: months.map((it) => ({ month: it.month, balance: it.balance, dueOn: it.dueOn })),
        }));
      return { count: unpaid.length, unpaid };
    },
  }),
  occupancy: tool({
    allow: managers.planning,
    description:
      'For each open day, the places and the most children planned at once, in the centre and in each section.',
    inputSchema: Period,
    async read(caller, input) {
      const { start, end } = readRange(caller, periodOf(input));
      const plan = await loadPlan(caller, start, end);
      const countIn = (date: z.output<typeof Day>, sectionId?: string) => ({
        places: placesIn(plan, date, sectionId),
        children: mostOf(stepsOf(staysOf(comingOn(plan, date, sectionId)))),
      });
      const days = eachDay(start, end)
        .filter((date) => openIntervalsOn(plan, date).length > 0)
        .map((date) => ({
          date,
          weekday: formatIn('en').weekday(date),
          ...countIn(date),
          sections: plan.sections.map(({ id, name }) => ({ name, ...countIn(date, id) })),
        }));
      return { start, end, days };
    },
  }),
  todo: tool({
    allow: managers.center,
    description: 'The asker’s to-do list: how many things of each kind are waiting.',
    inputSchema: z.object({}),
    read: async (caller) => ({ items: (await findTodo(caller)).map(({ kind, count }) => ({ kind, count })) }),
  }),
  rota: tool({
    allow: staff,
    description: 'Who works when, in the published rota of the week that holds a day.',
    inputSchema: z.object({ day: Day.describe('YYYY-MM-DD') }),
    async read(caller, { day }) {
      const week = mondayOf(day);
      const { isPublished, people, shifts } = await describePublished(caller, { week });
      const nameOf = (nannyId: string) => people.find(({ id }) => id === nannyId)?.name;
      return {
        week,
        isPublished,
        shifts: shifts.map(({ nannyId, date, start, end, breaks }) => ({
          name: nameOf(nannyId),
          date,
          start,
          end,
          breaks,
        })),
      };
    },
  }),
};
