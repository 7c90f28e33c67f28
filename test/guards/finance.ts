/* What someone who only keeps the accounts may call, with an admin's outcome. Every other route refuses them. */

const ownAccount = [
  /^(GET|PUT|POST) \/api\/user\//,
  /^DELETE \/api\/user(\/sessions)?$/,
  /^\w+ \/api\/notifications(\/[a-z-]+)?$/,
  /^\w+ \/api\/push-subscriptions\/[a-z-]+$/,
  /^GET \/api\/(me|live|todo|search|dashboard|export\/me)$/,
];

const accounts = [
  /^\w+ \/api\/(contracts|tariffs|households|fees|cotisations|signed-documents|income-reviews|income-submissions)\b/,
  /^\w+ \/api\/(payment-history|payments|deposits|mandates|direct-debits|debits|bank-statements|slips)\b/,
  /^\w+ \/api\/(journals|bookkeeping|certificates|allowances|takeover)\b/,
  /^\w+ \/api\/parent\/{id}\/(account|payments|deposit|opening-balance|caf)\b/,
  /^\w+ \/api\/children\/{id}\/(days\/{date}\/payer|year-totals|declared-days)/,
  /^\w+ \/api\/centers\/(settings|rates|rules|{id})/,
  /^GET \/api\/(children|opening|closures\/days)$/,
  /^GET \/api\/parent\/({id}|admin|billing|by-email|children|former-children)$/,
];

const familiesOwn = /^POST .*\/(signature|own|submission)$/;

export const isForFinance = (route) =>
  !familiesOwn.test(route) && [...ownAccount, ...accounts].some((pattern) => pattern.test(route));
