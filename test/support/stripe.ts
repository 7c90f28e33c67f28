import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const secretKey = 'sk_test_frimousse';
const webhookSecret = 'whsec_frimousse';
const newId = (prefix) => `${prefix}_${randomBytes(8).toString('hex')}`;
const secondsOf = (instant) => Math.floor(new Date(instant).getTime() / 1000);
const listOf = (data) => ({ object: 'list', data, has_more: false });
const refused = (status, message, more) => ({
  httpStatus: status,
  error: { type: 'invalid_request_error', message, ...more },
});
const noCustomer = refused(400, 'No such customer', { code: 'resource_missing', param: 'customer' });
const priceOf = (cents) => ({
  currency: 'eur',
  unit_amount: cents,
  tax_behavior: 'exclusive',
  recurring: { interval: 'month', interval_count: 1 },
});

/** Stands in for Stripe, on loopback: the part of its API that Frimousse calls, and a payment page. */
export async function startStripe() {
  const objects = new Map();
  const keep = (object) => objects.set(object.id, object) && object;
  const find = (id) => objects.get(id) ?? refused(404, `No such object: '${id}'`);
  const allOf = (kind, customer) =>
    [...objects.values()].filter((it) => it.object === kind && it.customer === customer).toReversed();

  const calls = {
    'GET /v1/prices/price_essentiel': () => stripe.prices.essentiel,
    'GET /v1/prices/price_pro': () => stripe.prices.pro,
    'POST /v1/customers': (form) => keep({ id: newId('cus'), object: 'customer', email: form.email }),
    'POST /v1/checkout/sessions'(form) {
      if (!objects.has(form.customer)) return noCustomer;
      if (!form['line_items[0][price]']) return refused(400, 'Missing param');
      const id = newId('cs_test');
      return keep({
        id,
        object: 'checkout.session',
        mode: form.mode,
        customer: form.customer,
        status: 'open',
        payment_status: 'unpaid',
        metadata: { centerId: form['metadata[centerId]'] },
        success_url: form.success_url,
        url: `${stripe.url}/pay/${id}`,
        form,
      });
    },
    'GET /v1/checkout/sessions': ({ customer, status }) =>
      listOf(allOf('checkout.session', customer).filter((session) => session.status === status)),
    'GET /v1/checkout/sessions/{id}': (_, id) => find(id),
    'POST /v1/checkout/sessions/{id}/expire': (_, id) =>
      find(id).status === 'open' ? Object.assign(find(id), { status: 'expired' }) : refused(400, 'Not open'),
    'GET /v1/subscriptions': ({ customer }) =>
      !objects.has(customer)
        ? noCustomer
        : listOf(allOf('subscription', customer).filter(({ status }) => status !== 'canceled')),
    'DELETE /v1/subscriptions/{id}': (_, id) => Object.assign(find(id), { status: 'canceled' }),
    'POST /v1/billing_portal/sessions': ({ customer }) => ({ url: `${stripe.url}/portal/${customer}` }),
  };

  async function answer(request, response) {
    const { pathname, search } = new URL(request.url, stripe.url);
    const [id] = /(cs|sub)_\w+/.exec(pathname) ?? [];
    if (pathname.startsWith('/pay/')) {
      stripe.pay(pathname);
      const location = find(id).success_url.replace('{CHECKOUT_SESSION_ID}', id);
      return response.writeHead(303, { location }).end();
    }
    const form = Object.fromEntries(new URLSearchParams(search || (await text(request))));
    const call = calls[`${request.method} ${pathname.replace(id, '{id}')}`];
    stripe.requests.push(request.headers);
    const isLetIn = request.headers.authorization === `Bearer ${secretKey}` && !stripe.refusesKey;
    const body = isLetIn ? (call?.(form, id) ?? refused(404, 'Unrecognized URL')) : refused(401, 'Bad key');
    const json = JSON.stringify(body);
    const { beforeNextAnswer } = stripe;
    stripe.beforeNextAnswer = undefined;
    await beforeNextAnswer?.();
    return response.writeHead(body.httpStatus ?? 200, { 'content-type': 'application/json' }).end(json);
  }

  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  const stripe = {
    url,
    requests: [],
    refusesKey: false,
    prices: { essentiel: priceOf(2900), pro: priceOf(5900) },
    forgetAll: () => objects.clear(),
    /** Holds the next answer back, already written, until this function is done. */
    beforeNextAnswer: undefined,
    settings: {
      SUBSCRIPTIONS: 'on',
      STRIPE_API_URL: url,
      STRIPE_SECRET_KEY: secretKey,
      STRIPE_WEBHOOK_SECRET: webhookSecret,
      STRIPE_PRICE_ESSENTIEL: 'price_essentiel',
      STRIPE_PRICE_PRO: 'price_pro',
    },

    checkoutAt: (address) => find(address.split('/').at(-1)),

    /** Pays the checkout at that address, and gives its subscription. */
    pay(address) {
      const session = stripe.checkoutAt(address);
      if (session.status !== 'open') throw new Error(`This checkout is ${session.status}`);
      const item = {
        price: { id: session.form['line_items[0][price]'] },
        current_period_end: secondsOf('2027-01-15T09:00Z'),
      };
      const subscription = keep({
        id: newId('sub'),
        object: 'subscription',
        customer: session.customer,
        status: 'active',
        cancel_at: null,
        cancel_at_period_end: false,
        items: listOf([item]),
        metadata: { centerId: session.form['subscription_data[metadata][centerId]'] },
      });
      Object.assign(session, { status: 'complete', payment_status: 'paid', subscription: subscription.id });
      return subscription;
    },

    /** Indented, as Stripe's are: parsing and writing it again would break its signature. */
    event: (type, object) =>
      JSON.stringify({ id: newId('evt'), object: 'event', type, data: { object } }, null, 2),

    signature(event, instant, secret = webhookSecret) {
      const time = secondsOf(instant);
      return `t=${time},v1=${createHmac('sha256', secret).update(`${time}.${event}`).digest('hex')}`;
    },

    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
  return stripe;
}
