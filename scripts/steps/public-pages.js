import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { root } from './run.js';

const isPage = ({ method, url, headers }) =>
  method === 'GET' &&
  !url.startsWith('/api/') &&
  (headers.accept?.includes('text/html') || /^\/(robots\.txt|sitemap\.xml)$/.test(url));

function settings() {
  const file = join(root, '.env');
  return { ...(existsSync(file) && parseEnv(readFileSync(file, 'utf8'))), ...process.env };
}

/** For `npm run dev`: Vite answers with the public pages as the server does, but from their source. */
export function publicPages() {
  async function serve(vite, request, response, next) {
    const load = (path) => vite.ssrLoadModule(join(root, 'src', path));
    const cookies = request.headers.cookie ?? '';
    const answer = (await load('web/app/site/answer.ts')).answer({
      url: request.url,
      chosenLanguage: /\bsite_language=(fr|en)\b/.exec(cookies)?.[1],
      isSignedIn: cookies.includes('frimousse_session='),
      offersDemo: process.env.DEMO === 'on',
    });
    if (answer.kind === 'app') return next();
    if (answer.kind === 'redirect') {
      if (answer.choose)
        response.setHeader('set-cookie', `site_language=${answer.choose}; path=/; max-age=31536000`);
      return response.writeHead(answer.status, { location: answer.to }).end();
    }

    const { parseConfig } = await load('server/platform/config/config.ts');
    const { installationOf } = await load('server/platform/http/installation.ts');
    const source = readFileSync(join(root, 'src/web/site.html'), 'utf8');
    const template = await vite.transformIndexHtml('/site.html', source);
    const page = answer.render(installationOf(parseConfig(settings())), template);
    return response.writeHead(answer.status, { 'content-type': `${answer.type}; charset=utf-8` }).end(page);
  }

  return {
    name: 'public-pages',
    configureServer(vite) {
      vite.middlewares.use((request, response, next) =>
        isPage(request) ? serve(vite, request, response, next).catch(next) : next(),
      );
    },
  };
}
