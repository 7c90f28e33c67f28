import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/steps/run.js';

/** Each source file, by its path under `src/`, with what it imports. */
const files = readdirSync(join(root, 'src'), { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path) && !path.endsWith('.test.ts'))
  .map((path) => {
    const source = readFileSync(join(root, 'src', path), 'utf8');
    const found = source.matchAll(
      /(?:^(?:import|export) (type )?([^;']*?)from |^import |import\()'([^']+)'/gm,
    );
    const imports = [...found].map(([, type, names = '', specifier]) => ({
      isType: Boolean(type),
      names: names.match(/\w+/g) ?? [],
      target: specifier.startsWith('.')
        ? posix.join(posix.dirname(path), specifier)
        : specifier.replace(/^#/, ''),
    }));
    return { path, source, imports };
  });

const edges = files.flatMap(({ path, imports }) => imports.map((imported) => ({ path, ...imported })));
const domains = ['identity', 'people', 'planning', 'care', 'money', 'office', 'hosting'];
const domainOf = (path) => /^\w+\/features\/([^/]+)/.exec(path)?.[1];
const featureOf = (path) => /^(?:server|web)\/features\/([^/]+\/[^/]+)\//.exec(path)?.[1];
const crossesFeatures = ({ path, target }) =>
  featureOf(path) && featureOf(target) && featureOf(path) !== featureOf(target);
const offending = (isWrong) => edges.filter(isWrong).map(({ path, target }) => `${path} imports ${target}`);
const containing = (where, pattern) =>
  files.filter(({ path, source }) => where.test(path) && pattern.test(source)).map(({ path }) => path);

test('the guard sees the imports', () => {
  expect(edges).toContainEqual(
    expect.objectContaining({ path: 'server/app.ts', target: 'server/features/money/index.ts' }),
  );
  expect(edges).toContainEqual(
    expect.objectContaining({
      path: 'web/app/sign-in-pages.ts',
      target: 'web/features/identity/accounts/login-page.tsx',
    }),
  );
});

test('server and web meet only in the contract, which needs nothing but zod', () => {
  expect(offending(({ path, target }) => path.startsWith('server/') && target.startsWith('web/'))).toEqual(
    [],
  );
  expect(
    offending(({ path, target }) => path.startsWith('web/') && /^(server\/|node:)/.test(target)),
  ).toEqual([]);
  expect(
    offending(({ path, target }) => path.startsWith('contract/') && !/^(contract\/|zod$)/.test(target)),
  ).toEqual([]);
});

test('the browser takes only types from the modules that use zod', () => {
  const usesZod = (path) =>
    path === 'zod' ||
    (path.startsWith('contract/') &&
      edges.some((edge) => edge.path === path && !edge.isType && usesZod(edge.target)));
  expect(
    offending(({ path, target, isType }) => path.startsWith('web/') && !isType && usesZod(target)),
  ).toEqual([]);
});

test('platform, access, ui and lib import no feature, but for the tables that access reads', () => {
  const isBase = (path) => /^(server\/(platform|access)|web\/(ui|lib))\//.test(path);
  const isAllowed = (path, target) => path.startsWith('server/access/') && target.endsWith('/tables.ts');
  expect(
    offending(
      ({ path, target }) =>
        isBase(path) && /^(server|web)\/(features|app)/.test(target) && !isAllowed(path, target),
    ),
  ).toEqual([]);
});

const isLater = (domain, path) => domains.indexOf(domain) > domains.indexOf(domainOf(path));

test('web features meet only in web/app, or in the shared/ of their own or an earlier domain', () => {
  const isOffered = ({ path, target }) =>
    featureOf(target).endsWith('/shared') && !isLater(domainOf(target), path);
  const isWrong = (edge) => (crossesFeatures(edge) && !isOffered(edge)) || edge.target.startsWith('web/app/');
  expect(offending((edge) => edge.path.startsWith('web/features/') && isWrong(edge))).toEqual([]);
});

test('ui calls no API', () => {
  expect(containing(/^web\/ui\//, /\bclient<|\buseQuery\(|\bfetchQuery\(/)).toEqual([]);
});

test('a domain knows only those before it', () => {
  expect(new Set(files.map(({ path }) => domainOf(path)))).toEqual(new Set([undefined, ...domains]));
  // A page may call any endpoint.
  const isOrdered = (path) => domainOf(path) && !path.startsWith('web/');
  expect(offending(({ path, target }) => isOrdered(path) && isLater(domainOf(target), path))).toEqual([]);
});

test('raw SQL names a table through its declaration, so that the order holds for it too', () => {
  const tables = files.flatMap(({ source }) =>
    [...source.matchAll(/pgTable\(\s*'(\w+)'/g)].map(([, name]) => name),
  );
  expect(tables).toContain('invoices');
  const byText = new RegExp(
    String.raw`^(?!\s*(/?\*|//)).*\b(from|join) "?(${tables.join('|')})\b|\bsql\.identifier\(`,
    'm',
  );
  expect(containing(/^server\/(features|access)\//, byText)).toEqual([]);
});

test('no file imports itself, however far round, types included', () => {
  const cycles = [];
  const cleared = new Set();
  const importsOf = new Map(files.map(({ path, imports }) => [path, imports]));
  function visit(path, trail) {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(' > '));
    if (trail.includes(path) || cleared.has(path)) return;
    for (const { target } of importsOf.get(path) ?? []) visit(target, [...trail, path]);
    cleared.add(path);
  }
  for (const { path } of files) visit(path, []);
  expect(cycles).toEqual([]);
});

test('on the server, a domain is reached through its index or its tables', () => {
  const isInner = (path) => featureOf(path) && !path.endsWith('/tables.ts');
  expect(
    offending(
      ({ path, target }) =>
        path.startsWith('server/') && isInner(target) && domainOf(path) !== domainOf(target),
    ),
  ).toEqual([]);
});

test('features ask for a right, not for the admin role', () => {
  const managesRoles = /settings\/account\//;
  expect(
    containing(/^\w+\/features\//, /\b(actor|me)\.isAdmin\b/).filter((path) => !managesRoles.test(path)),
  ).toEqual([]);
});

test('server features call each other one way', () => {
  const calls = edges.filter((edge) => crossesFeatures(edge) && !edge.target.endsWith('/tables.ts'));
  const cycles = [];
  const cleared = new Set();
  function visit(feature, trail) {
    if (trail.includes(feature)) cycles.push([...trail, feature].join(' > '));
    if (trail.includes(feature) || cleared.has(feature)) return;
    for (const { path, target } of calls)
      if (featureOf(path) === feature) visit(featureOf(target), [...trail, feature]);
    cleared.add(feature);
  }
  for (const { path } of calls) visit(featureOf(path), []);
  expect(cycles).toEqual([]);
});

test('only a table’s own feature writes to it', () => {
  const writes = ({ path, names }) => {
    const { source } = files.find((file) => file.path === path);
    return names.some((name) => new RegExp(String.raw`\.(insert|update|delete)\(${name}\)`).test(source));
  };
  expect(
    offending((edge) => crossesFeatures(edge) && edge.target.endsWith('/tables.ts') && writes(edge)),
  ).toEqual([]);
  expect(containing(/^server\/features\//, /\b(insert into|delete from|update \w+ set)\b/i)).toEqual([]);
});

test('only the platform touches the environment, the clock, the disk or the network', () => {
  const outsidePlatform = /^(contract|server\/(?!platform\/))/;
  const reachesOut =
    /^(node:(fs|net|http|https|dns|child_process|os)\b|pg$|pg-boss|nodemailer|web-push|@electric-sql)/;
  expect(offending(({ path, target }) => outsidePlatform.test(path) && reachesOut.test(target))).toEqual([]);
  expect(
    containing(
      outsidePlatform,
      /\bprocess\.(?!ts')\w|new Date\(\)|Date\.now\(|\bfetch\(|\bnow\(\)`|current_date|defaultNow/,
    ),
  ).toEqual([]);
});
