import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { amountOf, labelOf } from './cells.ts';
import { readMovements } from './file.ts';

const read = (content) => readMovements(Buffer.from(content));
const entry = (amount, side, day, details) =>
  `<Ntry><Amt Ccy="EUR">${amount}</Amt><CdtDbtInd>${side}</CdtDbtInd><Sts><Cd>BOOK</Cd></Sts><BookgDt><Dt>${day}</Dt></BookgDt><NtryDtls>${details}</NtryDtls></Ntry>`;
const detail = (amount, name) =>
  `<TxDtls><Amt>${amount}</Amt><RltdPties><Dbtr><Pty><Nm>${name}</Nm></Pty></Dbtr></RltdPties></TxDtls>`;
const camt = (entries) =>
  `<?xml version="1.0"?><Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><BkToCstmrStmt><Stmt>${entries}</Stmt></BkToCstmrStmt></Document>`;

test.for([
  [
    'one signed amount, under a preamble',
    iconv.encode(
      'Solde au 30/11/2026;4 812,30\n\nDate;Libellé;Montant(EUROS)\n05/11/2026;VIR HÉLÈNE & CIE;1 251,80\n06/11/2026;PRLV;-184,2\n;;\n',
      'cp1252',
    ),
  ],
  [
    'two columns, a value date and a balance',
    'Date de valeur;Date opération;Libellé;Débit;Crédit;Solde\n07/11/26;05/11/26;"VIR\nHÉLÈNE & CIE";;="1251,80";9,00\n07/11/26;06/11/26;PRLV;184,20;;1,00\n;;Total;184,20;1251,80;',
  ],
  [
    'no heading, and entities',
    'Compte;;***1;30/11/2026;4 812,30\n05/11/2026;VIR H&Eacute;L&Egrave;NE &amp; CIE;1251,80\n06/11/2026;PRLV;-184,20'.replace(
      /(VIR .*CIE)/,
      '"$1"',
    ),
  ],
  [
    'no heading, and a running balance',
    '05/11/2026;VIR HÉLÈNE & CIE;1251,80;1351,80\n06/11/2026;PRLV;-184,20;1167,60',
  ],
  [
    'a label over two rows, and a side',
    'Date,Label,Amount,D/C\n2026-11-05,VIR,"1,251.80",C\n,HÉLÈNE & CIE,,\n2026-11-06,PRLV,184.20,D',
  ],
  [
    'OFX 1',
    'OFXHEADER:100\n<OFX><CURDEF>EUR\n<STMTTRN><DTPOSTED>20261105120000[+1]\n<TRNAMT>+1251,80\n<NAME>VIR\n<MEMO>HÉLÈNE &amp; CIE\n</STMTTRN><STMTTRN><DTPOSTED>20261106\n<TRNAMT>-184.200\n<NAME>PRLV\n</STMTTRN></OFX>',
  ],
  [
    'camt.053',
    camt(
      entry('1251.8', 'CRDT', '2026-11-05', detail('1251.8', 'VIR HÉLÈNE &amp; CIE')) +
        entry('184.20', 'DBIT', '2026-11-06', detail('184.20', 'PRLV')),
    ),
  ],
])('%s', async ([, content]) => {
  expect(await read(content)).toMatchObject([
    { date: '2026-11-05', amount: 1251_80, label: 'VIR HÉLÈNE & CIE', currency: 'EUR' },
    { date: '2026-11-06', amount: -184_20, label: 'PRLV' },
  ]);
});

test('a batch is read as its transactions, and an account number is masked', async () => {
  const batch = camt(
    entry('30', 'CRDT', '2026-11-05', detail('10', 'A') + detail('20', 'B FR1420041010050500013M02606')),
  );
  expect((await read(batch)).map(({ amount, label }) => [amount, label])).toEqual([
    [1000, 'A'],
    [2000, 'B FR14 •••• 2606'],
  ]);
});

test.for([
  ['bad_amount', 'Date;Libellé;Montant\n05/11/2026;A;1.234'],
  ['bad_date', 'Date;Libellé;Montant\n11/05/2026;A;1,00\n11/25/2026;B;2,00'],
  ['bad_date', 'Date;Libellé;Montant\n"05/11/2026;A;251,88"'],
  ['shifted_row', 'Date,Libellé,Montant\n05/11/2026,A,251,88'],
  ['ambiguous_columns', '05/11/2026;A;;251,88\n06/11/2026;B;184,20;'],
  ['no_movements', 'Nom;Prénom\nRoux;Hélène'],
  ['damaged_xml', camt('&a;').replace('<Document', '<!DOCTYPE d [<!ENTITY a "aaaa">]><Document')],
  ['damaged_xml', camt('').slice(0, -20)],
])('%s names the cause', async ([code, content]) => {
  await expect(read(content)).rejects.toMatchObject({ spec: { code } });
});

test.for([
  ['1.120,00', 1120_00],
  ['+251,88 €', 251_88],
  ['184,20-', -184_20],
  ['(184.2)', -184_20],
  ['−5', -500],
  ['1.120.000', 1_120_000_00],
  ['1,234', undefined],
  ['251 88', undefined],
  ['1.120.00', undefined],
])('“%s” is %s cents', ([cell, expected]) => {
  expect(amountOf(cell)).toBe(expected);
});

test.for([
  [
    'a side under any heading',
    'Date;Libellé;Type;Montant\n10/12/2026;A;Débit;1,00\n10/12/2026;B;Crédit;2,00',
    [-100, 200],
  ],
  ['a side in one letter', 'Date;Libellé;Sens de l’opération;Montant\n10/12/2026;A;D;1,00', [-100]],
  [
    'a family’s own “solde”',
    'Date;Libellé;Motif;Montant\n10/12/2026;VIR ROUX;Solde;1,00\n11/12/2026;Nouveau solde;;9,00',
    [100],
  ],
  [
    'a balance beside the account',
    '10/12/2026;1,00;Virement;VIR ROUX\n14/12/2026;8234,56;;01234 056789X',
    [100],
  ],
])('a table with %s', async ([, content, amounts]) => {
  expect((await read(content)).map(({ amount }) => amount)).toEqual(amounts);
});

test.for(['IBANFR1420041010050500013M02606', 'fr14 2004 1010 0505 0001 3m02 606'])(
  '%s is masked in a label',
  (iban) => {
    expect(labelOf(`VIR ${iban}`).replaceAll(' ', '')).not.toContain('10100505');
  },
);
