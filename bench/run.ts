import { reportRota } from './rota.ts';
import { reportAdmissions } from './admissions.ts';
import { reportConversations } from './messages.ts';
import { liveLastYear, reportYear } from './year.ts';

/* `npm run bench`: every budget of docs/performance.md. Words narrow it, as in `npm run bench postgres calls`. */
import { cpus } from 'node:os';
import { startPostgres } from '#test/support/postgres.setup.ts';
import { findChromium, findPostgres } from '../scripts/steps/find-programs.js';
import { reportCalls, reportGrowth, reportMatching, reportPlanning, timeCalls } from './calls.ts';
import { reportImport } from './import.ts';
import { install } from './installation.ts';
import { addSmallCenters, reportClosing, reportManyClients } from './load.ts';
import { reportPages } from './pages.ts';
import { conclude, section, figure } from './report.ts';
import { startFloor } from './timing.ts';
import { reportUpload } from './upload-memory.ts';

const databases = ['postgres', 'embedded'];
const parts = [
  'calls',
  'pages',
  'clients',
  'crowd',
  'import',
  'messages',
  'admissions',
  'rota',
  'year',
  'large',
  'upload',
];
const words = process.argv.slice(2);

function refuse(sentence) {
  console.error(sentence);
  process.exit(1);
}

function wants(word) {
  const kind = databases.includes(word) ? databases : parts;
  return words.includes(word) || !kind.some((other) => words.includes(other));
}

const unknown = words.find((word) => ![...databases, ...parts].includes(word));
if (unknown) refuse(`"${unknown}" is not one of: ${[...databases, ...parts].join(', ')}.`);
if (!findPostgres()) refuse('The floor needs PostgreSQL. Install its server, or set POSTGRES_BIN.');
if (wants('pages') && !findChromium()) refuse('The pages need Chromium. Install it, or set CHROMIUM_PATH.');

async function withInstallation(url, size, work, fill) {
  const site = await install(url, size, fill);
  return work(site).finally(site.remove);
}

async function measure(database, url, floor) {
  const reference = await withInstallation(url, 1, async (site) => {
    section(`${database}, the reference centre`);
    const timed = await timeCalls(site, floor);
    const memory = site.peakMemory();
    await reportCalls(site, timed);
    if (wants('calls')) await reportPlanning(site, floor);
    if (wants('calls')) await reportMatching(site);
    if (wants('pages') && database === databases.find(wants)) {
      section('pages');
      await reportPages(site);
    }
    if (wants('clients')) {
      section(`${database}, 100 clients for 60 s`);
      await reportManyClients(site, 100, 60);
    }
    if (wants('crowd')) {
      section(`${database}, among 1,000 small centres`);
      await addSmallCenters(site, 1000);
      reportGrowth(await timeCalls(site, floor), timed, () => 1.3);
    }
    if (wants('import')) {
      section(`${database}, the largest roster`);
      await reportImport(site);
    }
    if (wants('messages')) {
      section(`${database}, opening a conversation`);
      await reportConversations(site, floor);
    }
    if (wants('rota')) {
      section(`${database}, the rota`);
      await reportRota(site);
    }
    if (wants('admissions')) {
      section(`${database}, a proposal of admissions`);
      await reportAdmissions(site);
    }
    return { timed, memory };
  });

  if (wants('year')) {
    section(`${database}, a year of PSU contracts and visits`);
    await withInstallation(url, 1, (site) => reportYear(site, floor), liveLastYear);
  }
  if (!wants('large')) return;
  await withInstallation(url, 10, async (site) => {
    section(`${database}, a centre ten times the size`);
    reportGrowth(await timeCalls(site, floor), reference.timed, ({ isPaged }) => (isPaged ? 1.5 : 12));
    figure(
      'peak memory',
      site.peakMemory() / reference.memory,
      '×',
      12,
      `${Math.round(site.peakMemory())} MB`,
    );
    section(`${database}, closing its month`);
    await reportClosing(site);
  });
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
const postgres = await startPostgres();
const floor = await startFloor(postgres.url);
try {
  const needsCenter = parts.some((part) => part !== 'upload' && wants(part));
  for (const database of databases.filter((name) => needsCenter && wants(name))) {
    await measure(database, database === 'postgres' ? postgres.url : undefined, floor);
  }
  if (wants('upload')) {
    section('a 1 GB video');
    await reportUpload();
  }
  conclude();
} finally {
  floor.stop();
  await postgres.remove();
}
