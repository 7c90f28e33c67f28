import { existsSync } from 'node:fs';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { builtPagesFolder } from '../package-files.ts';
import { notFound } from '../refusal.ts';
import type { Services } from '../services.ts';
import { createPageHandler } from './site.ts';

/** Serves the built files, and a page for every other address outside `/api`. */
export async function servePages(app: FastifyInstance, services: Services): Promise<void> {
  const isBuilt = existsSync(builtPagesFolder);
  if (isBuilt) {
    await app.register(staticFiles, {
      root: builtPagesFolder,
      preCompressed: true,
      cacheControl: false,
      wildcard: false,
      index: false,
      // The frame of the public pages is no page until it is filled in.
      globIgnore: ['site.html*'],
    });
  }

  app.addHook('onSend', async (request, reply) => {
    // The name of a file under /assets changes with its content.
    const isImmutable = request.url.startsWith('/assets/') && reply.statusCode < 400;
    const policy = request.url.startsWith('/api/') ? 'no-store' : 'no-cache';
    if (!reply.hasHeader('cache-control')) {
      reply.header('cache-control', isImmutable ? 'public, max-age=31536000, immutable' : policy);
    }
  });

  const sendPage = createPageHandler(services);
  app.get('/*', (request, reply) => {
    if (!isBuilt || /^\/(api|assets)(\/|\?|$)/.test(request.url)) throw notFound();
    return sendPage(request, reply);
  });
  app.setNotFoundHandler(() => {
    throw notFound();
  });
}
