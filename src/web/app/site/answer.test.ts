import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answer } from './answer.ts';

const template = readFileSync(new URL('../../site.html', import.meta.url), 'utf8');
const bare = {
  address: 'https://creche.example',
  operator: {},
  hasPlans: true,
  takesPayments: false,
  sendsMail: false,
};
const visit = (url, more) => answer({ url, isSignedIn: false, offersDemo: false, ...more });
const read = (url, installation, more) => visit(url, more).render({ ...bare, ...installation }, template);
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test.each([
  ['/', undefined, { status: 200 }],
  ['/en/tarifs?prefillEmail=a', 'fr', { status: 200 }],
  ['/login', 'en', { kind: 'app' }],
  ['/parent/child/42/schedule/?month=2026-01', undefined, { kind: 'app' }],
  ['/parent/child/42', undefined, { status: 404 }],
  ['/en/login', undefined, { status: 404 }],
  ['/%zz?%zz', undefined, { status: 404 }],
  ['//elsewhere.example?lang=en', undefined, { status: 404 }],
  ['/about/', undefined, { status: 301, to: '/about' }],
  ['/en/', undefined, { status: 301, to: '/en' }],
  ['/', 'en', { status: 302, to: '/en', choose: undefined }],
  ['/tarifs?subscribeToken=a.b', 'en', { status: 302, to: '/en/tarifs?subscribeToken=a.b' }],
  ['/about?lang=fr', 'en', { status: 302, to: '/about', choose: 'fr' }],
  ['/register?plan=pro&lang=en', undefined, { status: 302, to: '/register?plan=pro', choose: 'en' }],
  ['/guide?screen=/rota/leave&for=office', undefined, { status: 302, to: '/guide-horaires-equipe' }],
  ['/guide?screen=/rota/leave&for=team&lang=en', 'fr', { to: '/en/guide-mes-horaires' }],
  ['/guide?screen=/contracts/fees&for=office', 'fr', { to: '/guide-facturer' }],
  ['/guide?screen=/aujourdhui&for=office', 'fr', { to: '/guide-journee' }],
  ['/guide?screen=/payment-history&for=families', 'en', { to: '/en/guide-payer' }],
  ['/guide?screen=//elsewhere.example&for=constructor', 'fr', { to: '/support' }],
  ['/about?lang=de', undefined, { status: 200 }],
])('%s, having chosen %s', (url, chosenLanguage, expected) => {
  expect(visit(url, { chosenLanguage })).toMatchObject(expected);
});

test('unknown addresses share one rendering, which is not to be indexed', () => {
  expect(visit('/one').key).toBe(visit('/two?three').key);
  expect(read('/en/nowhere')).toMatch(/lang="en".*noindex, nofollow.*Page not found/s);
});

test('each page of the sitemap has its own title, its metadata, and links that lead somewhere', () => {
  const addresses = all(read('/sitemap.xml'), /<loc>(.+?)<\/loc>/g);
  expect(addresses).toHaveLength(56);
  expect(read('/robots.txt')).toContain('Sitemap: https://creche.example/sitemap.xml');

  const descriptions = new Set();
  for (const address of addresses) {
    const page = read(new URL(address).pathname);
    descriptions.add(all(page, /<meta name="description" content="(.+?)"/g)[0]);
    expect(page).toContain(`<link rel="canonical" href="${address}"/>`);
    expect(page).toMatch(/og:image" content="https:\/\/creche.example\/screenshots\/share-(fr|en).jpg/);
    expect([all(page, /<(h1)/g).length, all(page, /<(title)>/g).length]).toEqual([1, 1]);
    expect(page).not.toContain('undefined');
    expect(JSON.parse(all(page, /ld\+json">(.+?)<\/script>/g)[0])['@graph']).not.toEqual([]);
    expect(all(page, /<a [^>]*href="(\/[^"#]*)/g).filter((link) => visit(link).status === 404)).toEqual([]);
    for (const image of all(page, /<img [^>]*?src="(.+?)"/g))
      readFileSync(new URL(`../../public${image}`, import.meta.url));
  }
  expect(descriptions.size).toBe(addresses.length);
});

test('the operator’s identity stays text, and its absence is said', () => {
  const name = `</script><b>L'Éveil & "Cie" $& <!--body-->`;
  const [landing, notice] = ['/', '/en/mentions-legales'].map((path) => read(path, { operator: { name } }));
  expect(landing + notice).not.toContain('<b>');
  expect(notice).toContain(
    '&lt;/script&gt;&lt;b&gt;L&#x27;Éveil &amp; &quot;Cie&quot; $&amp; &lt;!--body--&gt;',
  );
  expect(JSON.parse(all(landing, /ld\+json">(.+?)<\/script>/g)[0])['@graph'][0].publisher.name).toBe(name);
  expect(notice).not.toContain('has not given their identity');
  expect(read('/en/mentions-legales')).toContain('has not given their identity');
});

test('the pages tell only of what this installation does', () => {
  expect(read('/en/confidentialite')).not.toMatch(/Stripe|AI model/);
  expect(read('/en/confidentialite', { takesPayments: true, modelHost: 'model.example' })).toMatch(
    /Stripe.*model\.example/,
  );
  expect(read('/tarifs')).toContain('Les abonnements payants ne sont pas encore disponibles');
  expect(read('/tarifs', { takesPayments: true })).toContain('href="/register?plan=pro"');
  expect(read('/en/tarifs', { hasPlans: false })).toContain('sells no subscription');
  expect(read('/en', { hasPlans: false })).not.toContain('trial');
  expect(read('/en', {}, { offersDemo: true })).toContain('Visit the demo');
  expect(read('/en')).not.toContain('Visit the demo');
});
