import * as api from '#contract/features/identity/geodata/endpoints.ts';
import { countriesIn, minSearchLength } from '#contract/features/identity/geodata/rules.ts';
import type { Feature } from '#server/platform/feature.ts';
import { searchPlaces } from '#server/platform/geocoder.ts';
import { anyone, publicRoute } from '#server/platform/http/route.ts';
import { geocoderBusy, geocoderFailed, searchTooShort } from './messages.ts';
import { searchText, toSuggestion } from './rules.ts';

/** Public, because the sign-up form has an address. */
export const geodataFeature: Feature = {
  name: 'geodata',
  routes: [
    publicRoute(api.suggestAddresses, {
      allow: anyone,
      async handle({ services: { config, log } }, { q, limit }) {
        const text = searchText(q);
        if (text.length < minSearchLength) throw searchTooShort();
        if (config.GEOCODER_URL === 'off') return [];

        const search = await searchPlaces(config.GEOCODER_URL, text, limit);
        if (search.outcome === 'found') return search.places.map(toSuggestion);
        log.warn({ outcome: search.outcome }, 'the address service gave no answer');
        throw search.outcome === 'busy' ? geocoderBusy() : geocoderFailed();
      },
    }),

    publicRoute(api.listCountries, { allow: anyone, handle: ({ language }) => countriesIn(language) }),
  ],
};
