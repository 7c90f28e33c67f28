import helmet from '@fastify/helmet';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Config } from '../config/config.ts';
import { refusal } from '../refusal.ts';

/** A client that sends neither header, such as curl, is no browser being misled, and is let through. */
function comesFromAnotherSite({ headers, host }: FastifyRequest, config: Config): boolean {
  const { origin, 'sec-fetch-site': site } = headers;
  if (site !== undefined && site !== 'same-origin' && site !== 'none') return true;
  if (origin === undefined || origin === config.PUBLIC_URL) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

export async function protect(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'"],
        styleSrc: ["'self'"],
        imgSrc: ["'self'", 'blob:'],
        mediaSrc: ["'self'", 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    // Invitation and reset pages hold a token in their address.
    referrerPolicy: { policy: 'strict-origin' },
    strictTransportSecurity: config.PUBLIC_URL?.startsWith('https:') ? { includeSubDomains: false } : false,
  });

  app.addHook('onRequest', async (request) => {
    if (request.method === 'GET' || request.method === 'HEAD' || !comesFromAnotherSite(request, config))
      return;
    throw refusal(403, 'cross_site', {
      fr: "Cette requête vient d'un autre site : elle est refusée.",
      en: 'This request comes from another site, so it is refused.',
    });
  });
}
