import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isLanguage } from '#contract/language.ts';
import { languageCookie, type Site } from '#contract/site.ts';
import { builtPagesFolder, builtServerFolder } from '../package-files.ts';
import type { Services } from '../services.ts';
import { Exchange } from './exchange.ts';
import { installationOf } from './installation.ts';

const secondsInAYear = 365 * 24 * 3600;

async function loadSite() {
  const address = pathToFileURL(join(builtServerFolder, 'site.js')).href;
  const site = (await import(/* @vite-ignore */ address)) as Site;
  return { site, template: await readFile(join(builtPagesFolder, 'site.html'), 'utf8') };
}

/** Answers every address that is neither a call nor a file. A public page is rendered once, at its first visit. */
export function createPageHandler(services: Services) {
  let loading: ReturnType<typeof loadSite> | undefined;
  const rendered = new Map<string, string>();

  return async (request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> => {
    const { site, template } = await (loading ??= loadSite());
    const { sessionToken, offersDemo } = new Exchange(services, request, reply);
    const answer = site.answer({
      url: request.url,
      chosenLanguage: [request.cookies[languageCookie]].find(isLanguage),
      isSignedIn: Boolean(sessionToken),
      offersDemo,
    });

    if (answer.kind === 'app')
      return reply.header('x-robots-tag', 'noindex, nofollow').sendFile('index.html');
    if (answer.kind === 'redirect') {
      if (answer.choose)
        reply.setCookie(languageCookie, answer.choose, {
          path: '/',
          sameSite: 'lax',
          maxAge: secondsInAYear,
        });
      return reply.redirect(answer.to, answer.status);
    }

    let page = rendered.get(answer.key);
    if (!page) {
      page = answer.render(installationOf(services.config), template);
      rendered.set(answer.key, page);
    }
    reply.status(answer.status).type(`${answer.type}; charset=utf-8`).header('vary', 'cookie');
    return reply.send(page);
  };
}
