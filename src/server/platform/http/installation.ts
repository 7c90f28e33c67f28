import type { Installation } from '#contract/site.ts';
import { siteAddress, type Config } from '../config/config.ts';

const hostOf = (address = '') => (URL.canParse(address) ? new URL(address).hostname : undefined);

/** The settings that anyone may read. An outside service is named by its host alone: its address may hold a key. */
export function installationOf(config: Config): Installation {
  return {
    address: siteAddress(config),
    operator: {
      name: config.OPERATOR_NAME,
      address: config.OPERATOR_ADDRESS,
      email: config.OPERATOR_EMAIL,
      phone: config.OPERATOR_PHONE,
      registration: config.OPERATOR_REGISTRATION,
      publisher: config.OPERATOR_PUBLISHER,
      host: config.OPERATOR_HOST,
    },
    hasPlans: config.SUBSCRIPTIONS === 'on',
    takesPayments: config.SUBSCRIPTIONS === 'on' && config.STRIPE_SECRET_KEY !== undefined,
    sendsMail: config.SMTP_URL !== undefined,
    modelHost: hostOf(config.AI_BASE_URL),
    geocoderHost: hostOf(config.GEOCODER_URL),
  };
}
