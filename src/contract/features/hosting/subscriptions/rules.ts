import type { Plan } from '#contract/features/identity/centers/rules.ts';

export const paidPlans = ['essentiel', 'pro'] as const;
export type PaidPlan = (typeof paidPlans)[number];

/** The same in both languages. */
export const planNames: Record<Plan, string> = {
  decouverte: 'Découverte',
  essentiel: 'Essentiel',
  pro: 'Pro',
};

export const countedPeople = ['children', 'nannies'] as const;
export type CountedPeople = (typeof countedPeople)[number];

/** How many active records a plan allows. Null is no limit. */
export const planLimits: Record<Plan, Record<CountedPeople, number | null>> = {
  decouverte: { children: 10, nannies: 3 },
  essentiel: { children: 10, nannies: null },
  pro: { children: null, nannies: null },
};

/** Why a centre has Pro without paying. */
export const exemptions = ['subscriptions_off', 'demo', 'super_admin'] as const;
export type Exemption = (typeof exemptions)[number];

export const centersPerPage = 20;
export const lastCentersPage = 100_000;
