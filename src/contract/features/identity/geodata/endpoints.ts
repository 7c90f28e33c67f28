import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';

const Part = z.string().nullable();

export const AddressSuggestion = z.object({
  label: z.string().describe('The whole address on one line'),
  house_number: Part,
  street: Part,
  name: z.string(),
  city: Part,
  postcode: Part,
  state: Part,
  country: z.string(),
  lat: z.number(),
  lon: z.number(),
  raw: z.unknown().describe('What the address service said of it'),
});
export type AddressSuggestion = z.output<typeof AddressSuggestion>;

export const suggestAddresses = endpoint('GET /api/geodata/positionstack', {
  summary: 'French addresses that match a text of 3 characters or more. None when suggestions are off',
  query: z.object({
    q: z.string().trim().max(200).default(''),
    limit: z.coerce.number().int().min(1).max(40).default(12),
  }),
  answer: z.array(AddressSuggestion),
});

export const listCountries = endpoint('GET /api/geodata/countries', {
  summary: 'Countries in the caller’s language, by name',
  answer: z.array(z.object({ name: z.string(), cca2: z.string() })),
});
