import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Endpoint, Input } from '#contract/endpoint.ts';
import { Id } from '#contract/fields.ts';
import { formatIn } from '#contract/format.ts';
import type { Bilingual } from '#contract/language.ts';
import { limits } from '#contract/limits.ts';
import { invalid, notFound, refusal } from '../refusal.ts';
import { describeIssue, tooDeep, unstorableText } from './field-messages.ts';

const deepestNesting = 20;

/** Checking a value costs far more than parsing it, so a body with too many is refused before any is checked. */
export function refuseTooManyValues(body: unknown): void {
  const waiting = [body];
  let room = limits.jsonValues;
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (typeof value !== 'object' || value === null) continue;
    const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
    room -= items.length;
    if (room < 0) {
      throw refusal(413, 'too_large', {
        fr: `La requête contient trop de valeurs : la limite est de ${formatIn('fr').number(limits.jsonValues)}.`,
        en: `The request has too many values: the limit is ${formatIn('en').number(limits.jsonValues)}.`,
      });
    }
    waiting.push(...items);
  }
}

/** PostgreSQL stores neither a NUL nor half of a surrogate pair, wherever in the input it hides. */
export function refuseUnstorable(value: unknown, path: string[] = []): void {
  const field = () => path.join('.') || 'body';
  if (typeof value === 'string' && (value.includes('\0') || /\p{Surrogate}/u.test(value))) {
    throw invalid({ [field()]: unstorableText });
  }
  if (typeof value !== 'object' || value === null) return;
  if (path.length > deepestNesting) throw invalid({ [path[0] ?? 'body']: tooDeep });
  for (const [key, item] of Object.entries(value)) {
    refuseUnstorable(key, path);
    refuseUnstorable(item, [...path, key]);
  }
}

function parse(schema: z.ZodObject | undefined, value: unknown): object {
  if (!schema) return {};
  refuseUnstorable(value);
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;

  const fields: Record<string, Bilingual> = {};
  for (const issue of result.error.issues.slice(0, 50))
    fields[issue.path.join('.') || 'body'] ??= describeIssue(issue);
  throw invalid(fields);
}

/** A malformed id names no record, so it is a 404 like any other unknown id. */
function parseIds(params: object): object {
  return Object.fromEntries(
    Object.entries(params).map(([name, value]) => {
      const id = Id.safeParse(value);
      if (!id.success) throw notFound();
      return [name, id.data];
    }),
  );
}

export function parseInput<E extends Endpoint>(endpoint: E, request: FastifyRequest): Input<E> {
  const { method, body } = request;
  const params = request.params as object;
  const query = request.query as object;
  // Clients differ on where the options of a DELETE go, and ignoring one could lose data.
  const options = method === 'DELETE' && typeof body === 'object' ? { ...query, ...body } : query;
  const path = endpoint.params ? parse(endpoint.params, params) : parseIds(params);
  return { ...parse(endpoint.query, options), ...parse(endpoint.body, body ?? {}), ...path } as Input<E>;
}
