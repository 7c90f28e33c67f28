import { en as count } from '#web/lib/plural.ts';
import type fr from './fr.ts';

export default {
  title: 'CAF papers',
  subtitle: 'What the family allowance fund asks of the centre and of its families.',
  reserved: 'This page is for admins and families.',
  inHours: (hours) => `${hours}\u00a0h`,
  inPercent: (percent) => `${percent}%`,
  cmg: {
    title: 'CMG attestations',
    hint: 'For contracts at a free hourly price: one for each month, child and payer.',
    ownHint: 'Send one to your CAF or MSA each month. They are in French.',
    all: 'Download all',
    one: 'Attestation',
    of: (child, month, parent) => `CMG attestation: ${child}, ${month}, ${parent}`,
    billedTo: (parent) => `billed to ${parent}`,
    warnings: { price_too_high: 'Over €10/h', too_few_hours: 'Under 16 h' },
    limits:
      'The CMG is paid only up to €10 an hour, and from 16 hours in the month. The flagged attestations can still be downloaded.',
    empty: (month) => `No attestation for ${month}`,
    emptyText: 'An attestation appears here once an invoice at a free hourly price is issued for that month.',
    toInvoices: 'See the month’s invoices',
  },
  report: {
    title: 'Yearly report',
    hint: 'Hours billed and attended, amounts and occupancy.',
    xlsx: 'Excel workbook',
    everyone: 'All children',
    detail: 'Detail',
    views: { month: 'By month', child: 'By child' },
    by: { month: 'Month', child: 'Child' },
    columns: {
      billedHours: 'Hours billed',
      attendedHours: 'Hours attended',
      billedDays: 'Days billed',
      amount: 'Amount',
      occupancy: 'Occupancy',
    },
    total: 'Total',
    chart: (billed, attended) =>
      `Chart of hours by month: ${billed} billed and ${attended} attended in all. The detail is in the table that follows.`,
    openingHours: 'Opening hours a day',
    method:
      'Occupancy = hours attended ÷ (places × days open × hours a day), over the months with recorded times. A child’s is that of one place. The per-day tariff bills days, not hours.',
    noPlaces: 'Enter your number of places to get the occupancy.',
    toPlaces: 'Fill in',
    missingDepartures: (missing) =>
      `${count(missing, 'arrival')} with no departure: those hours are not counted.`,
    drafts: (months) => `Provisional figures: invoices are still to be issued for ${months}.`,
    empty: (year) => `No activity in ${year}`,
    emptyText: 'The report fills up from contracts, arrivals and departures.',
    toContracts: 'See the contracts',
    activity: 'Activity report',
  },
} satisfies typeof fr;
