/* `npm run bench`: every budget of docs/performance.md. Words narrow it, as in `npm run bench postgres calls`. */
import { cpus } from 'node:os';
import { startPostgres } from '#test/support/postgres.setup.ts';
import { findChromium, findPostgres } from '../scripts/steps/find-programs.js';
import { reportAdmissions } from './admissions.ts';
import { reportArrival } from './arrival.ts';
import { reportCalls, reportGrowth, reportMatching, reportPlanning, timeCalls } from './calls.ts';
import { reportHistory, reportWorkingCenter } from './history.ts';
import { reportImport } from './import.ts';
import { install } from './installation.ts';
import { addSmallCenters, reportClosing, reportManyClients } from './load.ts';
import { reportConversations } from './messages.ts';
import { reportPages } from './pages.ts';
import { conclude, section, figure } from './report.ts';
import { reportRota } from './rota.ts';
import { startFloor } from './timing.ts';
import { reportUpload } from './upload-memory.ts';
import { workingCenter } from './working-center.ts';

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
  'history',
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
if ((wants('pages') || wants('history')) && !findChromium())
  refuse('The pages need Chromium. Install it, or set CHROMIUM_PATH.');

async function withInstallation(url, center, work) {
  const site = await install(url, center);
  return work(site).finally(site.remove);
}

async function measureHistory(database, url, floor) {
  await withInstallation(url, workingCenter(5), async (old) => {
    section(`${database}, the working centre at five years against one`);
    await withInstallation(url, workingCenter(1), (young) => reportHistory(young, old));
    section(`${database}, the working centre at five years`);
    await reportWorkingCenter(old, floor);
    section(`${database}, one arrival with 20 phones open`);
    await reportArrival(old);
  });
}

async function measure(database, url, floor) {
  const reference = await withInstallation(url, {}, async (site) => {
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

  if (wants('history')) await measureHistory(database, url, floor);
  if (!wants('large')) return;
  await withInstallation(url, { size: 10 }, async (site) => {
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
