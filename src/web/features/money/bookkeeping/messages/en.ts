import type fr from './fr.ts';

export default {
  title: 'Certificates and receipts',
  subtitles: {
    admin: 'The year’s documents, for families and for your treasurer.',
    others: 'Your documents for the year, to download whenever you need them.',
  },
  taxSeason: (year) => `This spring’s tax return covers ${year}.`,
  seeYear: (year) => `See ${year}`,
  certificates: {
    title: 'Tax certificates',
    hint: (year) => `Childcare costs paid in ${year}, less refunds, by payer and by child.`,
    all: 'Download all',
    one: 'Certificate',
    of: (child, parent) => `Certificate: ${child}, paid by ${parent}`,
    paidBy: (parent) => `Paid by ${parent}`,
    cesu: (amount) => `including ${amount} in CESU vouchers`,
    provisional: 'The year is not over, so these amounts are provisional.',
    missingSiret: 'Your SIRET is missing. Certificates should show it.',
    toSettings: 'Fill in',
    missingBirthDate: 'Birth date missing',
    missingBirthDates: (names) =>
      `A birth date is missing for ${names}. The certificates can still be downloaded.`,
    leftOut: {
      net_refund: (name, amount) =>
        `${name}: refunds pass the year’s payments by ${amount}, which is on no certificate.`,
      no_child: (name, amount) => `${name}: ${amount} paid belongs to no child, and is on no certificate.`,
    },
    empty: (year) => `No payment in ${year}`,
    emptyText: 'A certificate appears here as soon as a payment of that year is recorded.',
    toPayments: 'See the payments',
  },
  cotisations: {
    voidOf: (name: string, date: string) => `Void ${name}’s membership fee of ${date}`,
    keep: 'Keep it',
    voidTitle: 'Void this membership fee?',
    voidText: (name: string, amount: string, date: string) =>
      `${name}’s fee (${amount}, on ${date}) will no longer count, nor will the period that it covered. This is not a refund.`,
    void: 'Void the fee',
    voided: 'Membership fee voided.',
    title: 'Memberships',
    hint: (year) => `Those that were paid, or are running, in ${year}.`,
    nanny: 'Nanny',
    dates: (paidOn, validUntil) => `Paid on ${paidOn} · valid until ${validUntil}`,
    one: 'Receipt',
    of: (name, paidOn) => `Receipt: ${name}, ${paidOn}`,
    empty: (year) => `No membership in ${year}`,
    emptyText: 'An admin records them on the child’s or the nanny’s card. Their receipt then appears here.',
  },
  books: {
    title: 'Accounting export',
    hint: (year) => `The invoices, credit notes, payments, refunds and memberships dated ${year}.`,
    invoiced: 'Invoiced',
    collected: 'Collected',
    cotisations: 'Memberships',
    xlsx: 'Excel workbook',
    csv: 'CSV file',
    empty: (year) => `No entry in ${year}.`,
  },
} satisfies typeof fr;
