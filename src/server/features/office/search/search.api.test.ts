import { expect, test } from '#test/support/api.ts';
import { succeeded } from '#test/support/client.ts';

test('each caller finds only what they may see, however it is typed', async ({ given }) => {
  const [admin, nanny, stranger] = [
    await given.admin(),
    await given.nanny(),
    await given.nanny({ name: 'Inès Morel' }),
  ];
  const [mother, other] = [
    await given.parent({ name: 'Anaïs Lefèvre', phone: '06 39 98 01 18' }),
    await given.parent({ name: 'Sofia Benali' }),
  ];
  const child = await given.child({ name: 'Zoé Lefèvre', parentId: mother.id, nannyIds: [nanny.id] });
  await given.plan(child, nanny, ['2026-11-02']);
  await succeeded(admin.post('/api/payment-history/2026/11/close'));
  const found = (q) =>
    Promise.all(
      [admin, nanny, stranger, mother, other].map(async (who) =>
        (await who.read(`/api/search?q=${encodeURIComponent(q)}`)).map(({ kind }) => kind).join(),
      ),
    );

  expect(await found('LEFEVRE')).toEqual(['child,parent', 'child,parent', '', 'child', '']);
  expect(await found('0639980118')).toEqual(['parent', 'parent', '', '', '']);
  expect(await found('2026-000')).toEqual(['invoice', '', '', 'invoice', '']);
  expect(await found('%%')).toEqual(['', '', '', '', '']);
});
