/** Columns that a migration has moved elsewhere. The answers show that their values came along. */
export const movedColumns = {
  nannies: ['availability'],
  center_settings: ['illness_waiting_days', 'places', 'tolerance_minutes'],
  accounts: ['password_hash'],
  contracts: ['instalments'],
  payments: ['month'],
};

const ofAnais = (statements) => statements.find(({ parent }) => parent.firstName === 'Anaïs') ?? {};
const inMonth = (rows, wanted) => rows.filter(({ month }) => month === wanted);

/** By path, what a later release answers differently on purpose. Each function amends the recorded answer. */
export const changedAnswers = {
  // The 100 € that September was overpaid by settles October.
  '/api/payment-history/2026/9': (statements) => Object.assign(ofAnais(statements), { balance: 0 }),
  '/api/payment-history/2026/10'(statements) {
    if (ofAnais(statements).balance) Object.assign(ofAnais(statements), { balance: 0, paid: true });
  },
  '/api/payment-history/balances'(families) {
    const at = families.findIndex(({ name }) => name === 'Anaïs Lefèvre');
    if (at >= 0) families.splice(at, 1);
  },
  '/api/payment-history/trend'(months) {
    inMonth(months, '2026-09')[0].collected = 892.63;
    inMonth(months, '2026-10')[0].collected = 750.6;
  },
  // From 10 September, the month held 54 hours, not an instalment's 69. Later months take the rest.
  '/api/allowances/cmg?year=2026'(attestations) {
    for (const row of inMonth(attestations, '2026-09')) Object.assign(row, { hours: 54, cost: 198.45 });
    for (const row of inMonth(attestations, '2026-10'))
      Object.assign(row, { hours: 63, cost: (Math.round(row.cost * 100) + 1103) / 100 });
  },
};
