import { readToken, tokenIn } from '#server/platform/tokens.ts';
import { centerHeader, centerParameter } from '#contract/endpoint.ts';
import { Id } from '#contract/fields.ts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isLanguage, type Language } from '#contract/language.ts';
import { sessionLifetime } from '#server/access/session.ts';
import type { Services } from '../services.ts';
import { noteSignIn, sessionCookie } from './rate-limits.ts';

const proxyHeaders = [
  'forwarded',
  'x-forwarded-for',
  'x-forwarded-host',
  'x-forwarded-proto',
  'x-real-ip',
  'via',
];

/** The first of French and English that `Accept-Language` names. The pages send the one on screen. */
function requestedLanguage({ headers }: FastifyRequest): Language | undefined {
  const tags = headers['accept-language']?.toLowerCase().split(',') ?? [];
  return tags.map((tag) => tag.trim().split(/[-;]/)[0]).find(isLanguage);
}

/** Stands in for a malformed centre id, so that the request does not fall back on the cookie's centre. */
const noCenter = '00000000-0000-0000-0000-000000000000';

type Ending = (hasSucceeded: boolean) => Promise<unknown>;

/** One request, and what a route may ask of it outside a transaction. */
export class Exchange {
  readonly services: Services;
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
  /** Known once the caller is identified. */
  accountLanguage: Language | undefined;
  readonly #endings: Ending[] = [];

  constructor(services: Services, request: FastifyRequest, reply: FastifyReply) {
    this.services = services;
    this.request = request;
    this.reply = reply;
  }

  get language(): Language {
    return requestedLanguage(this.request) ?? this.accountLanguage ?? 'fr';
  }

  get address(): string {
    return this.request.ip;
  }

  get cameBy(): string | undefined {
    const address = `${this.request.protocol}://${this.request.host}`;
    return URL.canParse(address) ? new URL(address).origin : undefined;
  }
  get userAgent(): string | undefined {
    return this.request.headers['user-agent']?.slice(0, 300);
  }

  get cookieToken(): string | undefined {
    return this.request.cookies[sessionCookie];
  }

  get namedCenter(): string | undefined {
    const { headers, query } = this.request;
    const named = headers[centerHeader] ?? (query as Record<string, unknown> | undefined)?.[centerParameter];
    return named === undefined ? undefined : (Id.safeParse(named).data ?? noCenter);
  }

  /** The device's token for the centre that the request names, or else the cookie's own. */
  get sessionToken(): string | undefined {
    const { cookieToken, namedCenter } = this;
    return cookieToken && namedCenter && readToken(cookieToken)
      ? tokenIn(namedCenter, cookieToken)
      : cookieToken;
  }

  /** Unless `DEMO` decides, only someone at the server's own keyboard is offered the demo. */
  get offersDemo(): boolean {
    const { DEMO, PUBLIC_URL } = this.services.config;
    if (DEMO) return DEMO === 'on';
    const { headers, socket } = this.request;
    return (
      PUBLIC_URL === undefined &&
      /^(::1$|(::ffff:)?127\.)/.test(socket.remoteAddress ?? '') &&
      /^(localhost|\[::1\]|127(\.\d+){3})(:\d+)?$/.test(headers.host ?? '') &&
      proxyHeaders.every((name) => headers[name] === undefined)
    );
  }

  /** For tidying files: `ending` runs once the outcome is known, before the answer is sent. */
  atEnd(ending: Ending): void {
    this.#endings.push(ending);
  }

  /** An ending that fails does not change the answer: what it leaves is for a sweep. */
  async end(hasSucceeded: boolean): Promise<void> {
    for (const ending of this.#endings.splice(0)) {
      await ending(hasSucceeded).catch((err: unknown) => this.request.log.warn({ err }, 'upload not tidied'));
    }
  }

  keepSession(token: string): void {
    noteSignIn(token);
    this.reply.setCookie(sessionCookie, token, { ...this.#cookieOptions(), maxAge: sessionLifetime / 1000 });
  }

  /** For a cookie that is not the sign-in's. */
  keepCookie(name: string, value: string, options: { path: string; maxAge: number }): void {
    this.reply.setCookie(name, value, { ...this.#cookieOptions(), ...options });
  }

  dropSession(): void {
    this.reply.clearCookie(sessionCookie, this.#cookieOptions());
  }

  #cookieOptions() {
    const secure =
      this.request.protocol === 'https' || this.services.config.PUBLIC_URL?.startsWith('https:') === true;
    return { path: '/', httpOnly: true, sameSite: 'lax', secure } as const;
  }
}
