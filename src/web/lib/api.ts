import type { Answer, Endpoint, ErrorAnswer, Payload } from '#contract/endpoint.ts';
import { currentLanguage } from './language.ts';
import { createListeners } from './listeners.ts';

/** A refusal, or with `status` 0 a server that could not be reached. Its message is for the user. */
export class ApiError extends Error {
  readonly status: number;
  readonly answer: ErrorAnswer;
  readonly retryAfterSeconds: number | undefined;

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
  },
  en: {
    network: 'The server cannot be reached. Check your connection and try again.',
    server_error: 'Server error. Try again later.',
  },
};

function failure(code: keyof typeof unanswered.fr): ErrorAnswer {
  return { code, error: unanswered[currentLanguage()][code] };
}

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

async function send(
  route: string,
  payload?: object,
  options: { signal?: AbortSignal; form?: FormData } = {},
) {
  const { method, url, body } = locate(route, payload, options.form !== undefined);
  const headers = {
    'accept-language': currentLanguage(),
    ...(body && { 'content-type': 'application/json' }),
  };
  const response = await fetch(url, {
    method,
    headers,
    body: options.form ?? body,
    signal: options.signal,
  }).catch(() => {
    throw new ApiError(0, failure('network'));
  });
  if (response.ok) return response;
  const answer = (await response.json().catch(() => undefined)) as ErrorAnswer | undefined;
  // The sign-in page has its own way to subscribe, with the token that comes in the refusal.
  if (response.status === 402 && method !== 'GET' && route !== 'POST /api/auth/login') {
    subscriptionListeners.tell(answer?.error ?? '');
  }
  throw new ApiError(
    response.status,
    answer?.code ? answer : failure('server_error'),
    response.headers.get('retry-after'),
  );
}

async function read<T>(request: Promise<Response>): Promise<T> {
  const response = await request;
  return (response.status === 204 ? undefined : await response.json()) as T;
}

function save(blob: Blob, name: string): void {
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
    call: <R extends Route>(route: R, ...[payload]: Given<R>) => read<Result<R>>(send(route, payload)),

    /** Options for `useQuery`. */
    query: <R extends Route & `GET ${string}`>(route: R, ...[payload]: Given<R>) => ({
      queryKey: [route, payload ?? {}] as const,
      queryFn: ({ signal }: { signal: AbortSignal }) => read<Result<R>>(send(route, payload, { signal })),
    }),

    upload: <R extends Route>(route: R, form: FormData, ...[payload]: Given<R>) =>
      read<Result<R>>(send(route, payload, { form })),

    /** The address of a file, for a link, an image or a frame. */
    url: <R extends Route>(route: R, ...[payload]: Given<R>) => locate(route, payload).url,

    /** Saves a file under the name that the server gives. Unlike a link, it can report a refusal. */
    async download<R extends Route>(route: R, ...[payload]: Given<R>): Promise<void> {
      const response = await send(route, payload);
      const [, name = 'document'] =
        /filename\*=UTF-8''(.+)/.exec(response.headers.get('content-disposition') ?? '') ?? [];
      save(await response.blob(), decodeURIComponent(name));
    },
  };
}

/** The caller has no right to it, so trying again would change nothing. */
export function isRefused(error: unknown): error is ApiError {
  return error instanceof ApiError && error.status === 403;
}
