import type { Socket } from 'node:net';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import fastify, {
  LogController,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from 'fastify';
import type { Endpoint } from '#contract/endpoint.ts';
import { limits } from '#contract/limits.ts';
import { requireRoom } from '../disk.ts';
import type { Feature } from '../feature.ts';
import type { Services } from '../services.ts';
import { skipRestOfUpload } from '../storage/uploads.ts';
import { answerJson } from './answer-json.ts';
import { asRefusal, serverFault } from './errors.ts';
import { Exchange } from './exchange.ts';
import { sendFile, type FileAnswer } from './file-answer.ts';
import { refuseTooManyValues } from './input.ts';
import { servePages } from './pages.ts';
import { createCallCounter } from './rate-limits.ts';
import type { WriteGuard } from './route.ts';
import type { Route } from './route.ts';
import { protect } from './security.ts';
import { dropIfStalled } from './stalled-bodies.ts';

function sendError(exchange: Exchange, error: unknown): FastifyReply {
  const { request, reply, language } = exchange;
  const refusal = asRefusal(error);
  reply.type('application/json').removeHeader('content-disposition');
  if (!refusal || (refusal !== error && refusal.spec.status >= 500)) {
    request.log.error({ err: error, route: request.routeOptions.url }, 'request failed');
  }
  if (!refusal) return reply.status(500).send({ code: 'server_error', error: serverFault[language] });

  const { status, retryAfterSeconds } = refusal.spec;
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  return reply.status(status).send(refusal.answerIn(language));
}

/** Many clients label every request as JSON, even one without a body. */
function acceptJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, undefined);
    else void parseJson(request, body.toString(), done);
  });
  app.addHook('preValidation', async ({ body }) => {
    if (!Buffer.isBuffer(body)) refuseTooManyValues(body);
  });
}

function keepBytes(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
}

const streamsBody = ({ upload, bytes }: Endpoint) => Boolean(upload ?? bytes);

/** Leaves the body unread, so that a route streams it only once the caller is let through. */
async function acceptUploads(app: FastifyInstance): Promise<void> {
  await app.register(multipart);
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
}

type Sender = (reply: FastifyReply, result: unknown) => FastifyReply | Promise<FastifyReply>;

function senderFor({ answer, file }: Endpoint): Sender {
  if (file) return (reply, result) => sendFile(reply, result as FileAnswer, file);
  if (!answer) return (reply) => reply.send();

  return (reply, result) =>
    reply.type('application/json; charset=utf-8').send(answerJson(reply, answer, result));
}

/** Signing in lets people read, and deleting makes room, so those go on while the disk is low. */
function fillsDisk(endpoint: Endpoint, { database }: Services): boolean {
  if (/^(GET|DELETE) |\/auth\/log(in|out)$/.test(endpoint.route)) return false;
  return database.kind === 'embedded' || streamsBody(endpoint);
}

const announcedBytes = ({ headers }: FastifyRequest) =>
  Math.min(Number(headers['content-length']) || 0, 2 ** 30);

function mount(
  app: FastifyInstance,
  services: Services,
  countCall: (request: FastifyRequest, route: Route) => Promise<void>,
  routes: Route[],
  guards: WriteGuard[],
): void {
  for (const route of routes) {
    const { endpoint, run } = route;
    const [method = '', path = ''] = endpoint.route.split(' ');
    const send = senderFor(endpoint);
    const needsRoom = fillsDisk(endpoint, services);
    const status = endpoint.answer || endpoint.file ? (endpoint.status ?? 200) : 204;

    async function handler(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
      const exchange = new Exchange(services, request, reply);
      try {
        if (needsRoom) requireRoom(services.config, streamsBody(endpoint) ? announcedBytes(request) : 0);
        reply.status(status);
        const result = await run(exchange, guards);
        await exchange.end(true);
        return send(reply, result);
      } catch (error) {
        await exchange.end(false);
        return sendError(exchange, error);
      } finally {
        if (streamsBody(endpoint)) skipRestOfUpload(exchange);
      }
    }

    async function onRequest(request: FastifyRequest): Promise<void> {
      if (method !== 'GET') dropIfStalled(request.raw, streamsBody(endpoint));
      await countCall(request, route);
    }
    app.route({
      method,
      url: path.replace(/{(\w+)}/g, ':$1'),
      onRequest,
      handler,
      ...(endpoint.file && { compress: false }),
    });
  }
}

/** On closing, Node ends idle connections, but waits for one that a client opened ahead and has not used. */
function endUnusedOnClose(app: FastifyInstance): void {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  app.addHook('preClose', async () => {
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  });
}

export async function createHttpServer(services: Services, features: Feature[]): Promise<FastifyInstance> {
  const routes = features.flatMap((feature) => feature.routes);
  const guards = features.flatMap(({ guardsWrites }) => guardsWrites ?? []);
  const { config } = services;
  const log: FastifyBaseLogger = services.log;
  const fail = (error: unknown, request: FastifyRequest, reply: FastifyReply) =>
    void sendError(new Exchange(services, request, reply), error);

  const app = fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.TRUST_PROXY,
    bodyLimit: limits.jsonBytes,
    frameworkErrors: fail,
  });
  app.setErrorHandler(fail);
  app.addHook('onResponse', async ({ method, url, routeOptions, log: requestLog }, reply) => {
    // The route's pattern, never the address itself, which may hold a token or a name.
    const line = {
      method,
      route: routeOptions.url,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
    };
    requestLog[url.startsWith('/api/') ? 'info' : 'debug'](line, 'request');
  });

  endUnusedOnClose(app);
  acceptJson(app);
  await app.register(cookie);
  await protect(app, config);
  // Lists are repetitive, so the quickest level shrinks them enough. Under 4 kB, compressing gains nothing.
  await app.register(compress, {
    encodings: ['gzip'],
    customTypes: /^$/,
    threshold: 4000,
    zlibOptions: { level: 1 },
    globalDecompression: false,
  });
  await servePages(app, services);

  const countCall = await createCallCounter(app, services);
  const uploads = routes.filter(({ endpoint }) => streamsBody(endpoint));
  const signed = routes.filter(({ endpoint }) => endpoint.isSigned);
  const others = routes.filter(({ endpoint }) => !streamsBody(endpoint) && !endpoint.isSigned);
  mount(app, services, countCall, others, guards);
  await app.register(async (signedScope) => {
    keepBytes(signedScope);
    mount(signedScope, services, countCall, signed, guards);
  });
  await app.register(async (uploadScope) => {
    await acceptUploads(uploadScope);
    mount(uploadScope, services, countCall, uploads, guards);
  });
  return app;
}
