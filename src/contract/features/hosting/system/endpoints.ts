import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';

export const getHealth = endpoint('GET /api/health', {
  summary: 'Whether the server and its database answer',
  answer: z.object({
    status: z.literal('ok'),
    version: z.string(),
    database: z.enum(['embedded', 'postgres']),
  }),
});

export const getReadiness = endpoint('GET /api/ready', {
  summary: 'Whether this instance reaches both its database and its file store',
  answer: z.object({ status: z.literal('ready') }),
});

export const getOpenApi = endpoint('GET /api/openapi.json', {
  summary: 'This document',
  answer: z.record(z.string(), z.unknown()),
});
