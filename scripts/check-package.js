/*
 * Installs the package outside the checkout, from its tarball and from the last commit, and has each copy
 * register a centre, plan a day and invoice it. It needs the npm registry, and takes a few minutes.
 */
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { addMonths, dayAt, monthOf } from '#contract/days.ts';
import { succeeded } from '#test/support/client.ts';
import { serve } from '#test/support/command.ts';
import { temporaryFolder } from '#test/support/data-folder.ts';
import { createGiven } from '#test/support/given.ts';
import { mediaForm, samples } from '#test/support/media.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { root, run } from './steps/run.js';

const sources = {
  tarball(folder) {
    run('npm', ['pack', '--loglevel=error', '--pack-destination', folder]);
    return join(folder, readdirSync(folder)[0]);
  },
  git: () => `git+${pathToFileURL(root)}`,
};

async function doMainJob(url) {
  const given = createGiven(url);
  for (const page of ['/', '/login']) assert.equal((await given.visitor().get(page)).status, 200);
  const admin = await given.admin();
  const month = addMonths(monthOf(dayAt(new Date(), 'Europe/Paris')), -1);
  await given.plan(await given.child({ parentName: 'Anaïs' }), await given.nanny(), [`${month}-12`]);
  const { issued } = await succeeded(admin.post(`/api/payment-history/${month.replace('-', '/')}/close`));
  const invoice = await admin.get(`/api/payment-history/invoice/${issued[0].recordId}`);
  assert.match(await textOfPdf(invoice.bytes), /F-\d{4}-0001.*2,00 €/s);
  await succeeded(admin.post('/api/feed', mediaForm([samples.heic], { noChild: true })));
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(sources)) {
  assert.ok(Object.hasOwn(sources, name), `Give "tarball", "git", or nothing for both, not "${name}".`);
  const { path, remove } = await temporaryFolder();
  const words = ['install', '--prefix', path, '--prefer-offline', '--no-audit', '--loglevel=error'];
  run('npm', [...words, sources[name](path)], { cwd: path });
  const command = join(path, 'node_modules', '.bin', 'frimousse');
  const server = await serve({ DATA_DIR: join(path, 'data') }, command);
  try {
    await doMainJob(server.url);
  } finally {
    await server.stop();
    await remove();
  }
  console.log(`Installed from ${name}: it registers, plans and invoices.`);
}
