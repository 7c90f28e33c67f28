import { randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { fromBuffer } from 'yauzl';
import { logEntry, record } from './attendance.ts';
import { succeeded } from './client.ts';
import { answerConsent, pictures, publish, tagging } from './feed.ts';
import { prescribe } from './safety.ts';

/** The files of a zip, by path. */
export async function unzip(bytes) {
  const zip = await promisify(fromBuffer)(bytes, {});
  const entries = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry) => entries.push(entry))
      .on('end', resolve)
      .on('error', reject),
  );
  const files = {};
  for (const entry of entries)
    files[entry.fileName] = await buffer(await promisify(zip.openReadStream).call(zip, entry));
  return files;
}

/**
 * Zoé, her separated parents and her nanny, with something in nearly every table, and Ilyès, of another family.
 * November is invoiced. The clock is left on 15 December, with nothing to bill for that month.
 */
export async function busyCenter(given, clock) {
  clock.set('2026-11-30T17:00:00+01:00');
  const admin = await given.admin();
  const nanny = await given.nanny({
    name: 'Hélène Roux',
    contact: '06 39 98 33 33',
    address: 'Allée des Saules',
  });
  const mother = await given.parent({
    name: 'Anaïs Lefèvre',
    phone: '06 39 98 11 11',
    address: 'Rue des Lilas',
  });
  const father = await given.parent({
    name: "Moussa N'Diaye",
    phone: '06 39 98 22 22',
    address: 'Quai des Brumes',
  });
  const sofia = await given.parent({ name: 'Sofia Benali' });
  const guardians = [mother, father].map(({ id }) => ({ parentId: id, share: 50 }));
  const zoe = await given.child({
    name: 'Zoé Lefèvre',
    birthDate: '2023-05-17',
    allergies: 'Arachide',
    nannyIds: [nanny.id],
    guardians,
    payCotisation: true,
  });
  const ilyes = await given.child({ name: 'Ilyès Benali', parentId: sofia.id, nannyIds: [nanny.id] });
  const path = `/api/children/${zoe.id}`;
  const childId = zoe.id;
  const post = (person, address, body) => succeeded(person.post(address, body));

  await given.plan(zoe, nanny, ['2026-11-02', '2026-11-03', '2026-11-04']);
  await given.plan(ilyes, nanny, ['2026-11-02']);
  await post(admin, '/api/absences', {
    childId,
    firstDay: '2026-11-03',
    reason: 'hospitalisation',
    note: 'Appendicite',
  });
  await post(admin, '/api/absences', { childId, firstDay: '2026-11-04', reason: 'illness' });
  await post(father, '/api/day-notices', { childId, kind: 'note', note: 'Nuit agitée' });
  await record(nanny, zoe, 'arrival', '2026-11-30T08:00:00+01:00');
  await record(nanny, zoe, 'departure', '2026-11-30T16:30:00+01:00', { collectedBy: father.name });
  await logEntry(nanny, zoe, 'note', '2026-11-30T10:00:00+01:00', { note: 'Première dent' });
  await logEntry(nanny, ilyes, 'note', '2026-11-30T10:00:00+01:00', { note: 'Pâte à sel' });
  await post(admin, '/api/shifts', {
    personId: nanny.id,
    date: '2026-11-30',
    arrival: '08:00',
    departure: '16:00',
  });
  await succeeded(nanny.put(`${path}/walking`, { walks: true }));
  await succeeded(
    admin.put(`/api/households/${father.id}/2026-01-01`, { monthlyResources: 4321, children: 1 }),
  );

  await succeeded(nanny.put(`${path}/safety`, { doctorName: 'Docteur Knock' }));
  await post(father, `${path}/contacts`, { name: 'Mamie Awa', phone: '06 39 98 44 44', mayCollect: true });
  await post(admin, `${path}/barred`, { name: 'Oncle Gaston' });
  const treatment = await prescribe(father, path, { from: '2026-11-30' });
  await post(nanny, '/api/medication/doses', { id: randomUUID(), childId, treatmentId: treatment.id });
  const report = await post(nanny, '/api/reports', {
    childId,
    nannyId: nanny.id,
    date: '2026-11-30',
    time: '10:30',
    summary: 'Genou égratigné',
  });
  await succeeded(father.put(`/api/reports/${report.id}/read`, {}));

  for (const [parent, child] of [
    [mother, zoe],
    [father, zoe],
    [sofia, ilyes],
  ])
    await answerConsent(parent, child, true);
  await publish(admin, pictures(1, { text: 'Premiers pas', ...tagging(zoe) }));
  await publish(admin, pictures(1, { text: 'Tous au jardin', ...tagging(zoe, ilyes) }));
  await publish(sofia, pictures(1, { text: 'Au parc', ...tagging(ilyes) }));
  await publish(father, { text: 'Merci à tous' });

  clock.set();
  await post(admin, '/api/payment-history/2026/11/close');
  return { admin, nanny, mother, father, sofia, zoe, ilyes };
}
