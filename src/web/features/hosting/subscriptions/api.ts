import { addressIn } from '#contract/features/hosting/site/addresses.ts';
import type * as subscriptions from '#contract/features/hosting/subscriptions/endpoints.ts';
import { client } from '#web/lib/api.ts';
import { useLanguage } from '#web/lib/language.ts';

export const api = client<typeof subscriptions>();

/** A public page, outside the router. */
export const usePricingAddress = (): string => addressIn(useLanguage(), '/tarifs');
