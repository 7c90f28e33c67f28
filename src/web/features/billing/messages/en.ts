import * as plural from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'Payments',
  subtitles: {
    staff: 'The month’s amounts, family by family.',
    parent: 'Your amounts and invoices, month by month.',
  },
  stats: { revenue: 'Month’s total', families: 'Families', unpaid: 'Unpaid' },
  empty: {
    title: 'Nothing to bill this month',
    text: 'Amounts are worked out from the days on the planning.',
    action: 'Open the planning',
  },
  inProgress: 'This month is not over: amounts follow the planning, and may still change.',
  statement: {
    draft: 'Draft',
    paid: 'Paid',
    unpaid: 'To pay',
    dueOn: (date) => `Due on ${date}`,
    days: (count) => plural.en(count, 'day'),
    share: (share, whole) => `${share} share of ${whole}`,
    balance: (amount) => `Left to pay: ${amount}`,
    credit: (amount) => `In credit: ${amount}`,
    difference: (amount) =>
      `The planning or the rate has changed since this invoice: the difference is ${amount}.`,
    download: 'Download the invoice',
    toggleFailed: 'The payment status could not be updated.',
  },
  closing: {
    open: 'Close the month',
    title: (month) => `Close ${month}`,
    summary: (count, total) => `${plural.en(count, 'invoice')}, for a total of ${total}.`,
    frozen: 'Each invoice gets a number. Once issued, it cannot be changed.',
    byMail: 'Each family will get its invoice by e-mail, as a PDF.',
    noMail: 'This site sends no e-mail: families will find their invoice when they sign in.',
    payersWithoutEmail: (names) =>
      `There is no e-mail address for ${names}, so plan to hand the invoice over.`,
    confirm: 'Issue the invoices',
    done: (count) => `${plural.en(count, 'invoice')} issued.`,
    warnings: {
      missing_siret: 'The centre has no SIRET, so the invoices will lack it.',
      missing_address: 'The centre has no address, so the invoices will lack it.',
    },
    complete: 'Fill it in',
    payersWithoutAddress: (names) => `There is no address for ${names}.`,
  },
  heldBack: {
    no_payer: (name, amount) => `No one pays for ${name} (${amount}): add a parent to their record.`,
    invoiced_to_another_guardian: (name, amount) =>
      `The part of ${name} (${amount}) will not be invoiced: another parent already has the invoice for those days.`,
    negative_total: (name, amount) =>
      `The total of ${name} is below zero (${amount}), so it will not be invoiced.`,
  },
} satisfies typeof fr;
