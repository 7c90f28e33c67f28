import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { plans } from '#contract/features/identity/centers/rules.ts';
import { Day, editOf, text } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { exemptions, lastCentersPage, paidPlans } from './rules.ts';

const Standing = z.object({
  plan: z.enum(plans).describe('What the centre may use'),
  exemption: z.enum(exemptions).nullable().describe('Why it needs no subscription'),
  trialEndsOn: Day.nullable().describe('Null except on decouverte'),
  hasExpired: z.boolean(),
});

export type Standing = z.output<typeof Standing>;

export const Offer = z.object({
  subscriptions: z.boolean().describe('False when every centre has Pro for nothing'),
  payments: z.boolean().describe('Whether a plan can be bought'),
  viewer: Standing.extend({ isAdmin: z.boolean(), isSubscribed: z.boolean() })
    .nullable()
    .describe('Null when signed out'),
});

export type Offer = z.output<typeof Offer>;

export const getOffer = endpoint('GET /api/subscriptions/offer', {
  summary: 'What the pricing page may offer to whoever is looking',
  answer: Offer,
});

export const PlanDetails = Standing.extend({
  usage: z.object({ children: z.number(), nannies: z.number() }).describe('Active records'),
  storage: z
    .object({ bytes: z.number(), gigabytes: z.number().nullable() })
    .describe('Of photos and videos: what is used, and the quota if there is one'),
  subscription: z
    .object({
      plan: z.enum(paidPlans),
      isPastDue: z.boolean().describe('A payment failed, and is being tried again'),
      renewsOn: Day.nullable(),
      endsOn: Day.nullable().describe('Set once it is cancelled'),
    })
    .nullable(),
  hasPortal: z.boolean().describe('Whether the customer portal has anything to show'),
});

export type PlanDetails = z.output<typeof PlanDetails>;

export const getPlan = endpoint('GET /api/subscriptions/current', {
  summary: 'The centre’s plan, and how much of it is used',
  answer: PlanDetails,
});

const Purchase = z.object({ plan: z.enum(paidPlans), mode: z.literal('direct').optional() });
const Redirection = z.object({ url: z.string().describe('A page of Stripe, to send the browser to') });

export const createCheckout = endpoint('POST /api/subscriptions/create-checkout', {
  summary: 'Start buying a plan',
  body: Purchase,
  answer: Redirection,
});

export const createCheckoutWithToken = endpoint('POST /api/subscriptions/create-checkout-with-token', {
  summary: 'Start buying a plan, with the token that a refused sign-in or a paid registration gave',
  body: Purchase.extend({ subscribeToken: z.string().min(1).max(200) }),
  answer: Redirection,
});

export const completeCheckout = endpoint('POST /api/subscriptions/complete-checkout-session', {
  summary: 'Give a paid checkout’s centre its plan, without waiting for the webhook',
  body: z.object({ sessionId: z.string().min(1).max(255) }),
  answer: z.object({ plan: z.enum(plans) }),
});

export const openPortal = endpoint('POST /api/subscriptions/portal', {
  summary: 'Open the customer portal: invoices, card, change of plan, cancellation',
  answer: Redirection,
});

export const receiveWebhook = endpoint('POST /api/subscriptions/webhook', {
  summary: 'For Stripe’s events, signed in the Stripe-Signature header',
  isSigned: true,
  answer: z.object({ received: z.literal(true) }),
});

export const ListedCenter = Standing.extend({
  id: z.string(),
  name: z.string(),
  createdOn: Day,
  admins: z.array(z.object({ name: z.string(), email: z.string() })),
});

export type ListedCenter = z.output<typeof ListedCenter>;

export const CenterList = z.object({
  items: z.array(ListedCenter),
  total: z.number(),
  page: z.number(),
  pages: z.number(),
});

export type CenterList = z.output<typeof CenterList>;

export const listCenters = endpoint('GET /api/admin/centers', {
  summary: 'The installation’s centres, newest first',
  query: z.object({
    q: text(limits.nameLength)
      .optional()
      .describe('Words of a centre’s name, or of an admin’s name or address'),
    page: z.coerce.number<number>().int().min(1).max(lastCentersPage).default(1),
  }),
  answer: CenterList,
});

export const getCenterPlan = endpoint('GET /api/admin/centers/{id}', {
  summary: 'A centre’s plan, and how much of it is used',
  answer: PlanDetails,
});

export const setCenterPlan = endpoint('PUT /api/admin/centers/{id}', {
  summary: 'Set a centre’s plan, or the last day of its trial. What Stripe charges does not change',
  body: editOf(
    z.object({
      plan: z.enum(plans).optional(),
      trialEndsOn: Day.optional().describe('A past day ends the trial'),
    }),
  ),
  answer: PlanDetails,
});
