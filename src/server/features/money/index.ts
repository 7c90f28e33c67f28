import { leaveFeature } from './leave/index.ts';
import { bookingCounter } from './bookings/counter.ts';
import { renewalsFeature } from '#server/features/money/renewals/index.ts';
import { incomeReviewFeature } from '#server/features/money/income-review/index.ts';
import { filoueFeature } from '#server/features/money/filoue/index.ts';
import { declarationsFeature } from '#server/features/money/declarations/index.ts';
import { takeoverFeature } from '#server/features/money/takeover/index.ts';
import { bankFeature } from '#server/features/money/bank/index.ts';
import { stillHolds } from '#server/features/money/contracts/pdf.ts';
import { debitsFeature } from '#server/features/money/debits/index.ts';
import { depositsFeature } from '#server/features/money/deposits/index.ts';
import { feesFeature } from '#server/features/money/fees/index.ts';
import { signingFeature } from '#server/features/people/index.ts';
import { bulkPlanningFeature, bookingsFeature } from '#server/features/planning/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { allowancesFeature } from './allowances/index.ts';
import { billingFeature } from './billing/index.ts';
import { bookkeepingFeature } from './bookkeeping/index.ts';
import { certificatesFeature } from './certificates/index.ts';
import { contractsFeature } from './contracts/index.ts';
import { leaveOf } from './contracts/queries.ts';
import { cotisationsFeature } from './cotisations/index.ts';
import { psuFeature } from './psu/index.ts';
import { remindersFeature } from './reminders/index.ts';
import { absenceReviewFeature } from './tariffs/absence-review.ts';
import { tariffsFeature } from './tariffs/index.ts';

/* What care costs, and who has paid. Other domains may import this file and the features' `tables.ts`, and nothing else. */

export const moneyFeatures: Feature[] = [
  tariffsFeature,
  absenceReviewFeature,
  psuFeature,
  cotisationsFeature,
  contractsFeature,
  bulkPlanningFeature(leaveOf),
  signingFeature(stillHolds),
  bookingsFeature(bookingCounter),
  leaveFeature,
  feesFeature,
  billingFeature,
  depositsFeature,
  takeoverFeature,
  debitsFeature,
  bankFeature,
  bookkeepingFeature,
  certificatesFeature,
  allowancesFeature,
  incomeReviewFeature,
  renewalsFeature,
  filoueFeature,
  declarationsFeature,
  remindersFeature,
];

export { loadSigned } from './allowances/year-facts.ts';
export { amountOf as readAmount } from './bank/reading/cells.ts';
export { loadAccount } from './billing/account-queries.ts';
export { findBalances } from './billing/balances.ts';
export { invoiceFileName, renderInvoice } from './billing/invoice-pdf.ts';
export { findInvoice, loadLedger } from './billing/ledger.ts';
export { setNumbering, numberingIn } from './billing/numbering.ts';
export { isBillable } from './billing/rules.ts';
export {
  endContractsOf,
  passContractsOn,
  followExit,
  laterReservedDays,
  earlyEndBefore,
  reservedDaysOf,
  sign,
} from './contracts/commands.ts';
export { draftContract } from './contracts/drafts.ts';
export { refuseContractHolders } from './contracts/holders.ts';
export { paysContract } from './contracts/policy.ts';
export { priceOn } from './contracts/pricing.ts';
export { loadPrices } from './contracts/queries.ts';
export { sendingJob } from './contracts/sender.ts';
export { readPrices } from './copies.ts';
export { payCotisation } from './cotisations/commands.ts';
export { lastCotisation } from './cotisations/queries.ts';
export { enterMandate } from './debits/mandates.ts';
export { findDeposits, describeDeposit } from './deposits/holdings.ts';
export { findClaimant, setClaimant } from './filoue/claimants.ts';
export { declare } from './psu/commands.ts';
export { isDecentHour } from './reminders/rules.ts';
export { describeOpeningBalance, setOpeningBalance } from './takeover/balances.ts';
export { setBilledElsewhere } from './takeover/months.ts';
export { findYearTotals, describeYearTotals, doubtPayments, setYearTotals } from './takeover/totals.ts';
export { monthCharges } from './tariffs/charges.ts';
export { amountOf, datesOf, type Charge } from './tariffs/child-month.ts';
export { instalmentWeights, totalMinutes } from './tariffs/instalments.ts';
export { type Spreading, weighMonths } from './tariffs/month-weights.ts';
export { listRates, listRules, removeRate, removeRule, setDailyRate, setRule } from './tariffs/rates.ts';
export { defaultDailyRate, rateInForce, rateOn, ruleOn } from './tariffs/rules.ts';
