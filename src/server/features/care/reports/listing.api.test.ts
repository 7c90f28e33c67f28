import { sql } from 'drizzle-orm';
import { maxExportedReports } from '#contract/features/care/reports/rules.ts';
import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';
import { textOfPdf } from '#test/support/pdf.ts';
import { givenFamily } from '#test/support/reports.ts';

const summaries = async (client, query) =>
  (await client.read(`/api/reports?${new URLSearchParams(query)}`)).map(({ summary }) => summary);

/** Years of history at once: three reports a day at the same minute, back from 2025. */
function addHistory(server, { admin, child, nanny }, count) {
  return server.query(
    admin.centerId,
    sql`insert into reports (child_id, nanny_id, type, priority, date, time, summary, created_at)
        select ${child.id}, ${nanny.id}, 'soin', 'basse', date '2025-01-01' - n / 3, '10:00', 'N° ' || n, now()
        from generate_series(1, ${count}::int) n`,
  );
}

test('the filters add up, and the counters follow them', async ({ given }) => {
  const { admin, file } = await givenFamily(given);
  const other = await given.child({ name: 'Ilyès' });
  await file({ summary: 'too old', date: '2026-11-15' });
  await file({ summary: 'oldest', date: '2026-11-16', type: 'soin' });
  await file({ summary: 'Sunday', date: '2026-12-13', priority: 'haute' });
  await file({ summary: 'evening', date: '2026-12-14', time: '17:00', childId: other.id }, admin);
  await file({ summary: 'morning', date: '2026-12-14', time: '09:00', type: 'soin' });

  expect(await summaries(admin, { recent: true })).toEqual(['evening', 'morning', 'Sunday', 'oldest']);
  expect(await summaries(admin, { recent: true, type: 'incident' })).toEqual(['evening', 'Sunday']);
  expect(await summaries(admin, { childId: other.id })).toEqual(['evening']);
  expect(await admin.read('/api/reports/stats')).toEqual({ total: 5, week: 2, highPriority: 1, unread: 0 });
  expect(await admin.read('/api/reports/stats?type=soin&q=zoe')).toMatchObject({ total: 2, week: 1 });
});

test('a search ignores accents and case, and has no wildcards', async ({ given }) => {
  const { parent, file } = await givenFamily(given);
  await file({ summary: 'a', time: '09:00', details: 'ŒUF mangé à 100%, l’après-midi, chez Nguyễn. Привет' });
  await file({ summary: 'b', time: '08:00', details: 'Fièvre, fichier a_b\\c' });

  for (const [q, expected] of [
    ['oeuf MANGE', ['a']],
    ["nguyen l'APRÈS", ['a']],
    ['привет', ['a']],
    ['FIÈVRE zoe helene', ['b']],
    ['fie\u0300vre', ['b']],
    ['%', ['a']],
    ['_', ['b']],
    ['\\', ['b']],
    ['f_evre', []],
    ['oeuf fievre', []],
    ['  ', ['a', 'b']],
  ]) {
    expect(await summaries(parent, { q }), q).toEqual(expected);
  }
});

test('pages miss and repeat nothing, even when a page’s last report is deleted', async ({
  given,
  server,
}) => {
  const family = await givenFamily(given);
  const { admin, child } = family;
  await addHistory(server, family, 25);
  const path = `/api/parent/child/${child.id}/reports`;
  const all = await admin.read(path);

  const seen = await admin.read(`${path}?limit=7`);
  await succeeded(admin.delete(`/api/reports/${seen.at(-1).id}`));
  await family.file();
  for (let page = 0; page < 4; page++)
    seen.push(...(await admin.read(`${path}?limit=7&before=${seen.at(-1).cursor}`)));
  expect(all).toHaveLength(25);
  expect(seen).toEqual(all);

  for (const query of ['before=x', 'limit=0', 'limit=201', 'limit=x', 'type=x', 'childId=1', 'q=%00']) {
    expect((await admin.get(`/api/reports?${query}`)).status, query).toBe(400);
  }
});

test('a long history costs no more statements, and is too much for one PDF', async ({ given, server }) => {
  const family = await givenFamily(given);
  const { admin, file } = family;
  const list = () => admin.read('/api/reports');
  await file();
  const forOne = await server.statementsOf(list);
  await addHistory(server, family, maxExportedReports);

  expect(await server.statementsOf(list)).toHaveLength(forOne.length);
  expect(await list()).toHaveLength(100);
  expect(await admin.get('/api/reports/pdf')).toMatchObject({
    status: 413,
    body: { code: 'too_many_reports', error: expect.stringMatching(/300 rapports au plus.*301/) },
  });
  expect(await textOfPdf((await admin.get('/api/reports/pdf?type=soin')).bytes)).toContain(
    '300 rapports · Soins',
  );
});

test('a report’s PDF holds all its text as text, in the caller’s language, and is audited', async ({
  given,
  server,
}) => {
  const { admin, parent, file } = await givenFamily(given, {
    name: '<b>Zoé</b> Nguyễn',
    birthDate: '2026-04-10',
  });
  const { id } = await file({
    type: 'comportement',
    summary: 'Bravo 👩‍👧🎉 Zoé 好',
    details: `${'Une longue journée.\n'.repeat(120)}Dernière ligne`,
    duration: '5 min',
    childrenInvolved: 2,
  });
  await succeeded(parent.put(`/api/reports/${id}/read`));

  const { headers, bytes } = await admin.get(`/api/reports/${id}/pdf`);
  expect(headers.get('content-type')).toBe('application/pdf');
  expect(headers.get('content-disposition')).toContain('"rapport-2026-12-15-_b_Zoe__b_ Nguyen.pdf"');
  const text = await textOfPdf(bytes);
  for (const part of [
    'COMPORTEMENT · Priorité moyenne 15 décembre 2026 à 00:00',
    '<b>Zoé</b> Nguyễn 8 mois · Groupe 1 Bravo Zoé \ufffd',
    'Dernière ligne Durée : 5 min · Enfants impliqués : 2 Rédigé par Hélène Roux · Nounou senior',
    "ne s'impriment pas",
    'page 3 sur',
  ]) {
    expect(text).toContain(part);
  }
  expect(text.match(/Une longue journée/g)).toHaveLength(120);
  expect(text).not.toContain('Anaïs');

  const english = await parent.get(`/api/reports/${id}/pdf`, { 'accept-language': 'en' });
  expect(await textOfPdf(english.bytes)).toContain('BEHAVIOUR · Medium priority 15 December 2026 at 00:00');
  expect(
    await server.query(
      admin.centerId,
      sql`select subject_id from audit_events where action = 'report.download'`,
    ),
  ).toEqual([{ subject_id: id }, { subject_id: id }]);
});

test('a list’s PDF holds what passes the filters, and nothing of another family', async ({
  given,
  server,
}) => {
  const { admin, parent, child, file } = await givenFamily(given);
  const other = await given.child({ name: 'Ilyès' });
  await file({ summary: 'Dent', type: 'soin' });
  await file({ summary: 'Bosse' });
  await file({ summary: 'Biberon', type: 'soin', childId: other.id }, admin);
  const exported = async (query) => textOfPdf((await parent.get(`/api/reports/pdf?${query}`)).bytes);

  const whole = await exported('');
  expect(whole).toContain('2 rapports');
  expect(whole).not.toMatch(/Ilyès|Biberon|impriment/);
  const filtered = await exported(`type=soin&recent=true&q=dent&childId=${child.id}`);
  expect(filtered).toContain('1 rapport · Zoé Lefèvre · Soins · 30 derniers jours · Recherche : « dent »');
  expect(filtered).not.toContain('Bosse');
  const foreign = await exported(`childId=${other.id}`);
  expect(foreign).toContain('Aucun rapport trouvé.');
  expect(foreign).not.toContain('Ilyès');
  expect(
    await server.query(
      admin.centerId,
      sql`select subject_id from audit_events where action = 'report.export' order by id`,
    ),
  ).toEqual([{ subject_id: null }, { subject_id: child.id }, { subject_id: null }]);
});
