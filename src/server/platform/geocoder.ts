import { z } from 'zod';

const timeoutMilliseconds = 4000;

const Part = z.string().max(200).optional();

const Feature = z.object({
  geometry: z.object({ coordinates: z.tuple([z.number().min(-180).max(180), z.number().min(-90).max(90)]) }),
  properties: z.object({
    id: Part,
    type: Part,
    label: z.string().max(400),
    name: z.string().max(200),
    housenumber: Part,
    street: Part,
    postcode: Part,
    citycode: Part,
    city: Part,
    context: Part,
  }),
});
export type Place = z.output<typeof Feature>;

const Collection = z.object({ features: z.array(z.unknown()) });

export type Search = { outcome: 'found'; places: Place[] } | { outcome: 'busy' | 'failed' };

/** Asks a service that speaks the protocol of the French national one. It never throws, nor hangs. */
export async function searchPlaces(serviceUrl: string, text: string, limit: number): Promise<Search> {
  const url = new URL(serviceUrl);
  const query = { q: text, index: 'address', autocomplete: '1', limit: String(limit) };
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);

  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(timeoutMilliseconds) });
    if (!response.ok) {
      await response.body?.cancel();
      return { outcome: response.status === 429 ? 'busy' : 'failed' };
    }
    const { features } = Collection.parse(await response.json());
    // One odd entry must not cost the others.
    const places = features.flatMap((feature) => Feature.safeParse(feature).data ?? []);
    return { outcome: 'found', places: places.slice(0, limit) };
  } catch {
    return { outcome: 'failed' };
  }
}
