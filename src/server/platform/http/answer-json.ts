import type { FastifyReply } from 'fastify';
import { z } from 'zod';

/** The OpenAPI 3.0 dialect marks a field `nullable`, which Fastify's serialiser handles without validating. */
export function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output') {
  return z.toJSONSchema(schema, { target: 'openapi-3.0', io, unrepresentable: 'any' });
}

const serializers = new WeakMap<z.ZodType, ReturnType<FastifyReply['compileSerializationSchema']>>();

/**
 * An answer as it is sent, without the fields that its schema does not declare. A serialiser is compiled at
 * its first call: compiling them all would add a second to each start.
 */
export function answerJson(reply: FastifyReply, schema: z.ZodType, result: unknown): string {
  const serialize =
    serializers.get(schema) ?? reply.compileSerializationSchema(jsonSchemaOf(schema, 'output'));
  serializers.set(schema, serialize);
  return serialize(result as Record<string, unknown>);
}
