import { z } from 'zod';
import type { Endpoint } from '#contract/endpoint.ts';
import type { Feature } from '../feature.ts';
import { version } from '../package-files.ts';
import { takesKey } from './idempotency.ts';
import { jsonSchemaOf } from './answer-json.ts';
import type { Route } from './route.ts';

const ErrorAnswer = z.object({
  code: z.string().describe('Stable'),
  error: z.string().describe('A sentence in the language of Accept-Language, or else the account’s'),
  fields: z.record(z.string(), z.string()).optional().describe('A sentence for each bad field'),
});

function parameters(schema: z.ZodObject | undefined, place: 'path' | 'query') {
  const { properties = {}, required = [] } = schema ? jsonSchemaOf(schema, 'input') : {};
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: place === 'path' || required.includes(name),
    schema: property,
  }));
}

function pathIds({ route }: Endpoint): z.ZodObject {
  return z.object(Object.fromEntries([...route.matchAll(/{(\w+)}/g)].map(([, name]) => [name, z.guid()])));
}

const idempotencyKey = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description: 'The same key gives the first answer, and does nothing more. With another request: 409',
  schema: { type: 'string', minLength: 1, maxLength: 255 },
};

const binary = { type: 'string', format: 'binary' };

function requestBody({ body, upload, bytes }: Endpoint) {
  if (bytes) return { content: { [bytes]: { schema: binary } } };
  const json = body && jsonSchemaOf(body, 'input');
  const content = json && { 'application/json': { schema: json } };
  if (!upload) return content && { content };

  // Beside other fields, the files' field can be repeated.
  const files = json ? { type: 'array', items: binary } : binary;
  const form = { ...json, type: 'object', properties: { ...json?.properties, [upload]: files } };
  return { content: { ...content, 'multipart/form-data': { schema: form } } };
}

function success({ answer, file, status }: Endpoint) {
  if (file) return { 200: { description: 'The file', content: { [file]: { schema: binary } } } };
  if (!answer) return { 204: { description: 'Done' } };
  return {
    [status ?? 200]: {
      description: 'Done',
      content: { 'application/json': { schema: jsonSchemaOf(answer, 'output') } },
    },
  };
}

function operation({ endpoint, isPublic }: Route, tag: string) {
  return {
    summary: endpoint.summary,
    tags: [tag],
    security: isPublic ? [] : [{ session: [] }],
    parameters: [
      ...parameters(endpoint.params ?? pathIds(endpoint), 'path'),
      ...parameters(endpoint.query, 'query'),
      ...(!isPublic && takesKey(endpoint) ? [idempotencyKey] : []),
    ],
    requestBody: requestBody(endpoint),
    responses: { ...success(endpoint), default: { $ref: '#/components/responses/Refusal' } },
  };
}

export function describeApi(features: Feature[]): Record<string, unknown> {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const { name, routes } of features) {
    for (const route of routes) {
      const [method = '', path = ''] = route.endpoint.route.split(' ');
      (paths[path] ??= {})[method.toLowerCase()] = operation(route, name);
    }
  }
  return {
    openapi: '3.0.3',
    info: { title: 'Frimousse', version },
    paths,
    components: {
      securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: 'frimousse_session' } },
      responses: {
        Refusal: {
          description: 'Refused',
          content: { 'application/json': { schema: jsonSchemaOf(ErrorAnswer, 'output') } },
        },
      },
    },
  };
}
