import { centerHeaders, inShownCenter } from './center.ts';
import {
  warnIfInvoicedHeader,
  type Answer,
  type Endpoint,
  type ErrorAnswer,
  type Payload,
} from '#contract/endpoint.ts';
import { currentLanguage } from './language.ts';
import { createListeners } from './listeners.ts';
import { keyFor } from './retries.ts';

/** A refusal, or with `status` 0 a server that could not be reached. Its message is for the user. */
export class ApiError extends Error {
  readonly status: number;
  readonly answer: ErrorAnswer;
  readonly retryAfterSeconds: number | undefined;
  /** Its status line, and the start of its body when something else, such as a proxy, answered for the server. */
  received?: { status: string; foreignBody: string };

  constructor(status: number, answer: ErrorAnswer, retryAfter?: string | null) {
    super(answer.error);
    this.status = status;
    this.answer = answer;
    this.retryAfterSeconds = Number(retryAfter) || undefined;
  }
}

const unanswered = {
  fr: {
    network: 'Impossible de joindre le serveur. Vérifiez votre connexion et réessayez.',
    server_error: 'Erreur serveur. Réessayez plus tard.',
    declined: "Rien n'a été enregistré.",
    already_saved:
      'Votre premier envoi a bien été enregistré, sans vos derniers changements. Envoyer de nouveau en créerait un second.',
  },
  en: {
    network: 'The server cannot be reached. Check your connection and try again.',
    server_error: 'Server error. Try again later.',
    declined: 'Nothing was saved.',
    already_saved:
      'Your first attempt was saved, without your latest changes. Sending again would make a second one.',
  },
};

function failure(code: keyof typeof unanswered.fr): ErrorAnswer {
  return { code, error: unanswered[currentLanguage()][code] };
}

/** For a creation that was reworded after its answer was lost. */
export const alreadySaved = () => new ApiError(409, failure('already_saved'));

/** For a form that finds out by itself, without a network, that its record has changed. */
export const editConflict = () => new ApiError(409, { ...failure('server_error'), code: 'edit_conflict' });

/** No answer, or a server's failure: a write may have been carried out all the same. */
export const isUnanswered = (error: unknown) =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500);
export const isAlreadySaved = (error: unknown) =>
  error instanceof ApiError && error.answer.code === 'already_saved';

/** The error of a request that a library made. `status` is 0 when nothing answered. */
export function refusalOf(status: number, body = ''): ApiError {
  try {
    const answer = JSON.parse(body) as ErrorAnswer;
    if (answer.code) return new ApiError(status, answer);
  } catch {
    // A proxy's page, or no body at all.
  }
  return new ApiError(status, failure(status === 0 ? 'network' : 'server_error'));
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : failure('server_error').error;
}

/** Fills the path's `{names}` from the payload. What is left is the query of a GET, a DELETE or an upload, or else the body. */
function locate(route: string, payload: object = {}, isUpload = false) {
  const [method = '', template = ''] = route.split(' ');
  const rest = new Map<string, unknown>(Object.entries(payload).filter(([, value]) => value !== undefined));
  const path = template.replace(/{(\w+)}/g, (_, name: string) => {
    const value = String(rest.get(name));
    rest.delete(name);
    return encodeURIComponent(value);
  });
  if (method !== 'GET' && method !== 'DELETE' && !isUpload)
    return { method, url: path, body: JSON.stringify(Object.fromEntries(rest)) };
  const query = new URLSearchParams([...rest].map(([name, value]) => [name, String(value)])).toString();
  return { method, url: query ? `${path}?${query}` : path };
}

const subscriptionListeners = createListeners<string>();

/** Hears of each write that is refused for want of a subscription. Gives the function that stops it. */
export const onSubscriptionRequired = subscriptionListeners.subscribe;

export interface InvoicesQuestion {
  refusal: ErrorAnswer;
  answer: (isAgreed: boolean) => void;
}

const invoiceListeners = createListeners<InvoicesQuestion>();

/** While something listens, a write that would put an invoice out of date waits for the user's answer. */
export const onInvoicesQuestion = invoiceListeners.subscribe;

/** The user was asked, and chose not to save. */
export const isDeclined = (error: unknown) => error instanceof ApiError && error.answer.code === 'declined';

interface Sending {
  isAgreed?: boolean;
  signal?: AbortSignal;
  form?: FormData;
  key?: string;
  files?: File[];
}

function formOf(body = '', files: File[]): FormData {
  const form = new FormData();
  form.append('body', body);
  for (const it of files) form.append('files', it);
  return form;
}

/** `take` reads the answer, which the network may still cut short. */
async function send<T>(
  route: string,
  payload: object | undefined,
  take: (response: Response) => Promise<T>,
  sending: Sending = {},
): Promise<T> {
  const { signal, files = [], key, isAgreed } = sending;
  const { method, url, body } = locate(route, payload, sending.form !== undefined);
  const form = files.length > 0 ? formOf(body, files) : sending.form;
  const write = method === 'GET' || form || key ? undefined : keyFor(method, url, body);
  const idempotencyKey = key ?? write?.key;
  const mayAsk = method !== 'GET' && !isAgreed && invoiceListeners.count() > 0;
  const headers = {
    ...(mayAsk && { [warnIfInvoicedHeader]: 'true' }),
    'accept-language': currentLanguage(),
    ...centerHeaders(),
    ...(body && !form && { 'content-type': 'application/json' }),
    ...(idempotencyKey && { 'idempotency-key': idempotencyKey }),
  };
  function lost(): never {
    write?.heard(0);
    throw new ApiError(0, failure('network'));
  }
  const response = await fetch(url, { method, headers, body: form ?? body, signal }).catch(lost);
  // A Wi-Fi's sign-in page answers 200 to anything.
  const status = response.ok && response.headers.get('content-type')?.includes('html') ? 0 : response.status;
  const isSuccess = status !== 0 && response.ok;
  const value = isSuccess ? await take(response).catch(lost) : undefined;
  write?.heard(status);
  if (isSuccess) return value as T;

  const text = await response.text().catch(() => '');
  const { answer } = refusalOf(status, text);
  if (answer.code === 'idempotency_key_reused') throw alreadySaved();
  if (answer.code === 'changes_invoices') {
    const agrees = await new Promise<boolean>((resolve) =>
      invoiceListeners.tell({ refusal: answer, answer: resolve }),
    );
    if (!agrees) throw new ApiError(409, failure('declined'));
    return send(route, payload, take, { ...sending, isAgreed: true });
  }
  // The sign-in page has its own way to subscribe, with the token that comes in the refusal.
  if (response.status === 402 && method !== 'GET' && route !== 'POST /api/auth/login') {
    subscriptionListeners.tell(answer.error);
  }
  const error = new ApiError(status, answer, response.headers.get('retry-after'));
  const foreignBody = text.startsWith('{') || (!response.ok && text.length >= 500) ? '' : text.slice(0, 200);
  error.received = { status: `${response.status} ${response.statusText}`.trim(), foreignBody };
  throw error;
}

async function json<T>(response: Response): Promise<T> {
  return (response.status === 204 ? undefined : await response.json()) as T;
}

async function file(response: Response) {
  const [, name = 'document'] =
    /filename\*=UTF-8''(.+)/.exec(response.headers.get('content-disposition') ?? '') ?? [];
  return { name: decodeURIComponent(name), blob: await response.blob() };
}

export function saveFile(blob: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

type ByRoute<Module> = { [E in Extract<Module[keyof Module], Endpoint> as E['route']]: E };
type Declared<Module, Route extends keyof ByRoute<Module>> = Extract<ByRoute<Module>[Route], Endpoint>;
type Arguments<E extends Endpoint> =
  object extends Payload<E> ? [payload?: Payload<E> & object] : [payload: Payload<E> & object];

/**
 * A client typed by modules of the contract. Import those with `import type`: routes are named by
 * their text, so the schemas and their library stay out of the browser.
 */
export function client<Module>() {
  type Route = keyof ByRoute<Module> & string;
  type Given<R extends Route> = Arguments<Declared<Module, R>>;
  type Result<R extends Route> = Answer<Declared<Module, R>>;

  return {
    call: <R extends Route>(route: R, ...[payload]: Given<R>) => send(route, payload, json<Result<R>>),

    /** For a write that keeps its own `Idempotency-Key`, such as one that waits on the device. With files, the body goes in the form's field `body`. */
    callOnce: <R extends Route>(key: string, route: R, payload: Given<R>[0], files?: File[]) =>
      send(route, payload, json<Result<R>>, { key, files }),

    /** Options for `useQuery`. */
    query: <R extends Route & `GET ${string}`>(route: R, ...[payload]: Given<R>) => ({
      queryKey: [route, payload ?? {}] as const,
      queryFn: ({ signal }: { signal: AbortSignal }) => send(route, payload, json<Result<R>>, { signal }),
    }),

    upload: <R extends Route>(route: R, form: FormData, ...[payload]: Given<R>) =>
      send(route, payload, json<Result<R>>, { form }),

    /** The address of a file, for a link, an image or a frame. */
    url: <R extends Route>(route: R, ...[payload]: Given<R>) => inShownCenter(locate(route, payload).url),

    /** Saves a file under the name that the server gives. Unlike a link, it can report a refusal. */
    async download<R extends Route>(route: R, ...[payload]: Given<R>): Promise<void> {
      const { blob, name } = await send(route, payload, file);
      saveFile(blob, name);
    },
  };
}

/** The caller has no right to it, so trying again would change nothing. */
export function isRefused(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status === 403;
}
