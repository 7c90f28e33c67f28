import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';
import { Me } from '#contract/features/identity/accounts/endpoints.ts';

export const DemoRole = z.enum(['director', 'nanny', 'parent', 'finance']);
export type DemoRole = z.output<typeof DemoRole>;

export const enterDemo = endpoint('POST /api/demo/enter', {
  summary: 'Sign in to the demo centre, where the demo is offered',
  body: z.object({ role: DemoRole }),
  answer: Me,
});
