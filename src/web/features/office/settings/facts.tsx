import { useText } from './messages/index.ts';

/** Labels and their values. An empty one says so. */
export function Facts({ facts }: { facts: [label: string, value: string | null][] }) {
  const text = useText();
  return (
    <dl className="grid gap-x-6 gap-y-3 sm:grid-cols-2">
      {facts.map(([label, value]) => (
        <div key={label} className="min-w-0">
          <dt className="text-sm text-quiet">{label}</dt>
          <dd className={value ? 'font-medium' : 'text-quiet italic'}>{value || text.notGiven}</dd>
        </div>
      ))}
    </dl>
  );
}

/** "12 rue des Lilas, 13008 Marseille" */
export function addressLine(place: Record<'address' | 'postalCode' | 'city', string | null>): string {
  const town = [place.postalCode, place.city].filter(Boolean).join(' ');
  return [place.address, town].filter(Boolean).join(', ');
}
