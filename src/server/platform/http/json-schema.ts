import { z } from 'zod';

/** The OpenAPI 3.0 dialect marks a field `nullable`, which Fastify's serialiser handles without validating. */
export function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output') {
  return z.toJSONSchema(schema, { target: 'openapi-3.0', io, unrepresentable: 'any' });
}
