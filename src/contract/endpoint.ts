import type { z } from 'zod';
import type { Month } from './days.ts';
import type { Euros } from './money.ts';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
type RouteName = `${Method} /api/${string}`;

interface EndpointSpec {
  /** One line for the OpenAPI document. */
  summary: string;
  /** Needed only when a `{name}` of the path is not an id. */
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodObject;
  /** The form field that carries files, which the route streams. With `body` too, it takes JSON or multipart. */
  upload?: string;
  /** The media type of a body of raw bytes, which the route streams. */
  bytes?: string;
  /** Its sender signs the body, so the route is given those very bytes, unparsed. */
  isSigned?: true;
  /** Counted apart from the limit on ordinary calls, so that pictures and uploads cannot use it up. */
  mediaApart?: true;
  /** The JSON answer. Fields that it does not declare are dropped. */
  answer?: z.ZodType;
  /** The media type of an answer that is a file. With neither this nor `answer`, the status is 204. */
  file?: string;
  status?: 201;
}

export type Endpoint = EndpointSpec & { route: RouteName };

/** Declares a call once. Validation, the handler's types, the client's and OpenAPI follow from it. */
export function endpoint<const Route extends RouteName, const Spec extends EndpointSpec>(
  route: Route,
  spec: Spec,
) {
  return { route, ...spec };
}

type PathNames<Route> = Route extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PathNames<Rest>
  : never;
type PathIds<E extends Endpoint> = Record<PathNames<E['route']>, string>;

type Parsed<E, Part extends string, Otherwise = unknown> =
  E extends Record<Part, infer S> ? z.output<S> : Otherwise;
type Sent<E, Part extends string, Otherwise = unknown> =
  E extends Record<Part, infer S> ? z.input<S> : Otherwise;

/** Path, query and body in one object, as the handler receives them. */
export type Input<E extends Endpoint> = Parsed<E, 'params', PathIds<E>> &
  Parsed<E, 'query'> &
  Parsed<E, 'body'>;
/** The same, as a client writes them. */
export type Payload<E extends Endpoint> = Sent<E, 'params', PathIds<E>> & Sent<E, 'query'> & Sent<E, 'body'>;
export type Answer<E extends Endpoint> = Parsed<E, 'answer', void>;

/** The body of every refusal. */
export interface ErrorAnswer {
  /** With `changes_invoices`, for an admin: the invoices that the write would put out of date. */
  invoices?: { recordId: string; month: Month; name: string; invoiced: Euros; total: Euros }[];
  /** Stable: programs may depend on it. */
  code: string;
  /** A sentence in the caller's language. */
  error: string;
  /** A sentence for each bad field, by its dotted path. */
  fields?: Record<string, string>;
  /** With the 402 that refuses an admin's sign-in: it buys a checkout, for 30 minutes. */
  subscribeToken?: string;
  /** With `which_center`: the centres that the caller runs. */
  centers?: { id: string; name: string }[];
}

/** With `true`, a write that would put an issued invoice out of date is refused as `changes_invoices`. */
export const warnIfInvoicedHeader = 'warn-if-invoiced';

/** How a request names the centre that its page shows: in a header or, where it can have none, in its address. */
export const centerHeader = 'frimousse-center';
export const centerParameter = 'center';
