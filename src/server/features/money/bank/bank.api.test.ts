import { expect, test } from '#test/support/api.ts';
import { confirm, dropStatement, giveMandate, owingFamilies, statementOf } from '#test/support/bank.ts';
import { succeeded } from '#test/support/client.ts';
import { textOfPdf } from '#test/support/pdf.ts';

async function invoiced(given) {
  const story = await owingFamilies(
    given,
    ['Ousmane Diallo', '2026-10-05', '2026-11-02', '2026-11-03'],
    ['Hélène Roux', '2026-11-02'],
  );
  for (const month of [10, 11]) await story.close(month);
  const read = async (...rows) => (await succeeded(dropStatement(story.admin, statementOf(...rows)))).lines;
  return { ...story, read };
}

const proposed = (lines) =>
  lines.map(
    ({ proposal, outcome }) => outcome ?? (proposal && `${proposal.outcome}${proposal.isSure ? '' : '?'}`),
  );

test('credits are matched and confirmed once, whatever overlaps', async ({ given, server }) => {
  const {
    admin,
    payers: [diallo, roux],
    read,
    balanceOf,
  } = await invoiced(given);
  const rows = [
    ['10/12/2026', 'VIR M OUSMANE DIALLO CRECHE OCT NOV', '150,00'],
    ['11/12/2026', 'PRLV EDF', '-184,20'],
    ['11/12/2026', 'VIR SCI DU PARC f20260003', '50,00'],
    ['12/12/2026', 'VIR CAF SUBVENTION', '9 000,00'],
  ];
  const lines = await read(...rows);
  expect(lines.map(({ parentId, isNew }) => [parentId, isNew])).toEqual([
    [diallo.id, true],
    [roux.id, true],
    [null, true],
  ]);
  expect([proposed(lines), lines[0].proposal.months, await balanceOf(diallo)]).toEqual([
    ['payment', 'payment', null],
    ['2026-10', '2026-11'],
    150,
  ]);

  const answers = await Promise.all([1, 2].map(() => succeeded(confirm(admin, lines.slice(0, 2)))));
  expect([
    answers.map(({ payments }) => payments).toSorted(),
    await balanceOf(diallo),
    await balanceOf(roux),
  ]).toEqual([[0, 2], 0, 0]);
  const later = await read(...rows.slice(2), ['14/12/2026', 'VIR SCI DU PARC', '20,00']);
  expect(later.map(({ isNew, outcome, parentId }) => [isNew, outcome, parentId])).toEqual([
    [false, 'payment', roux.id],
    [false, null, null],
    [true, null, roux.id],
  ]);

  const reworded = await read(['10/12/2026', 'VIREMENT DE DIALLO OUSMANE', '150']);
  expect(reworded).toMatchObject([
    { isNew: false, proposal: { outcome: 'recorded', isSure: false, reasons: ['maybe_imported'] } },
  ]);
  expect(JSON.stringify(await server.query(admin.centerId, 'select * from bank_lines'))).not.toMatch(
    /CAF|2026-12/,
  );
});

test('two identical lines are both kept, and the second is in doubt', async ({ given }) => {
  const {
    admin,
    payers: [, roux],
    read,
    balanceOf,
  } = await invoiced(given);
  const row = ['10/12/2026', 'VIR HELENE ROUX', '50,00'];
  await succeeded(confirm(admin, await read(row)));
  const lines = await read(row, row);
  expect([lines.map(({ isNew }) => isNew), proposed(lines), lines[1].proposal.reasons]).toEqual([
    [false, true],
    ['payment', 'payment?'],
    ['name', 'known_sender', 'more_than_owed'],
  ]);
  await succeeded(confirm(admin, [lines[1]]));
  expect(await balanceOf(roux)).toBe(-50);
});

test('a confirmation is refused once the account has moved, or for a line that was not read', async ({
  given,
}) => {
  const {
    admin,
    payers: [, roux],
    read,
  } = await invoiced(given);
  const row = ['10/12/2026', 'VIR HELENE ROUX', '50,00'];
  const lines = await read(row);
  await succeeded(admin.patch(`/api/payment-history/2026-11_${roux.id}/paid`, { paid: true }));
  expect([
    (await confirm(admin, lines, { balance: 50 })).body.code,
    (await confirm(admin, lines, { amount: 500 })).body.code,
  ]).toEqual(['account_changed', 'unknown_line']);

  const again = await read(row);
  expect(proposed(again)).toEqual(['recorded']);
  await succeeded(confirm(admin, again));
  await succeeded(admin.patch(`/api/payment-history/2026-11_${roux.id}/paid`, { paid: false }));
  expect(proposed(await read(row))).toEqual(['payment']);
});

test('a run, a slip and a deposit are recognised, and a transfer on top of a debit is not', async ({
  given,
  clock,
}) => {
  const {
    admin,
    payers: [diallo, roux],
    read,
    balanceOf,
  } = await invoiced(given);
  await giveMandate(admin, diallo);
  const run = await succeeded(admin.post('/api/direct-debits', { collectOn: '2026-12-29' }));
  const payments = [20, 30].map((amount) => ({
    parentId: roux.id,
    amount,
    method: 'cheque',
    reference: `41002${amount}`,
  }));
  await succeeded(admin.post('/api/payments', { payments }));
  const receiptIds = (await admin.read('/api/slips')).waiting.map(({ id }) => id);
  const slip = await succeeded(admin.post('/api/slips', { receiptIds }));
  expect((await admin.post('/api/slips', { receiptIds })).status).toBe(409);
  expect(await textOfPdf((await admin.get(`/api/slips/${slip.id}/pdf`)).bytes)).toMatch(
    /4100220[^]*Total\s*50,00/,
  );
  clock.set('2026-12-30T10:00:00+01:00');
  await succeeded(admin.post(`/api/parent/${roux.id}/deposit`, { amount: 300, method: 'transfer' }));

  const lines = await read(
    ['17/12/2026', 'REMISE CHEQUES 0042', '50,00'],
    ['28/12/2026', 'VIR OUSMANE DIALLO', '150,00'],
    ['29/12/2026', 'REMISE PRLV SEPA', '150,00'],
    ['29/12/2026', 'VIR ROUX HELENE CAUTION', '300,00'],
  );
  expect(proposed(lines)).toEqual(['recorded', 'payment?', 'recorded', 'recorded']);
  await succeeded(
    confirm(
      admin,
      lines.filter(({ proposal }) => proposal.isSure),
    ),
  );
  expect([
    await balanceOf(diallo),
    await balanceOf(roux),
    (await admin.read('/api/direct-debits'))[0].state,
  ]).toEqual([0, 0, 'collected']);

  const returned = `<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><BkToCstmrStmt><Stmt><Ntry><Amt Ccy="EUR">150.00</Amt><CdtDbtInd>DBIT</CdtDbtInd><BookgDt><Dt>2026-12-30</Dt></BookgDt>
    <NtryDtls><TxDtls><Refs><EndToEndId>${run.debits[0].id.replaceAll('-', '').toUpperCase()}</EndToEndId></Refs><RtrInf><Rsn><Cd>AM04</Cd></Rsn></RtrInf></TxDtls></NtryDtls></Ntry></Stmt></BkToCstmrStmt></Document>`;
  expect((await succeeded(dropStatement(admin, returned))).returns).toMatchObject([
    { debitId: run.debits[0].id, reason: 'AM04' },
  ]);
  const inATable = statementOf(
    ['30/12/2026', 'IMPAYE PRLV OUSMANE DIALLO AM04', '-150,00'],
    ['30/12/2026', 'CHEQUE IMPAYE', '-20,00'],
  );
  expect(await succeeded(dropStatement(admin, inATable))).toMatchObject({
    returns: [{ debitId: run.debits[0].id, reason: 'AM04' }],
    otherReturns: [{ amount: 20 }],
  });
  await succeeded(admin.post(`/api/debits/${run.debits[0].id}/return`, { reason: 'AM04' }));
  expect((await succeeded(dropStatement(admin, inATable))).returns).toEqual([]);
});

test('a grid of payments is recorded whole or not at all', async ({ given }) => {
  const { admin, payers, balanceOf } = await invoiced(given);
  const payments = payers.map(({ id }, rank) => ({
    parentId: id,
    amount: 10,
    method: 'cash',
    date: rank ? '2027-01-01' : undefined,
  }));
  expect([(await admin.post('/api/payments', { payments })).status, await balanceOf(payers[0])]).toEqual([
    400, 150,
  ]);
});

test('a file past its limits is refused', async ({ given }) => {
  const admin = await given.admin();
  const rows = Array.from({ length: 10_001 }, () => ['01/12/2026', 'X', '1,00']);
  expect([
    (await dropStatement(admin, statementOf(...rows))).body.code,
    (await dropStatement(admin, 'x'.repeat(6 * 2 ** 20))).status,
  ]).toEqual(['too_many_rows', 413]);
});
