import type { AddressSuggestion } from '#contract/features/identity/geodata/endpoints.ts';
import type { Place } from '#server/platform/geocoder.ts';

/** The service refuses a text that does not start with a letter or a digit. */
export function searchText(typed: string): string {
  return typed.replace(/[\s\p{Cc}]+/gu, ' ').replace(/^[^\p{L}\p{N}]+/u, '');
}

export function toSuggestion({ geometry, properties }: Place): AddressSuggestion {
  const { label, name, type, housenumber, street, city, postcode, context } = properties;
  const [lon, lat] = geometry.coordinates;
  return {
    label,
    name,
    house_number: housenumber ?? null,
    street: street ?? (type === 'street' ? name : null),
    city: city ?? null,
    postcode: postcode ?? null,
    // "13, Bouches-du-Rhône, Provence-Alpes-Côte d'Azur", or overseas "974, La Réunion".
    state: context?.split(', ').at(-1) ?? null,
    country: 'France',
    lat,
    lon,
    raw: properties,
  };
}
