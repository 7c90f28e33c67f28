import { Phone } from 'lucide-react';
import { useText } from '../messages/index.ts';

export function CallButton({ name, phone }: { name: string; phone: string }) {
  const label = useText().people.call(name);
  return (
    <a
      href={`tel:${phone.replace(/\(0\)|[^\d+]/g, '')}`}
      aria-label={label}
      title={label}
      className="grid size-11 shrink-0 place-items-center rounded-full bg-sky text-brand transition-colors hover:bg-brand hover:text-on-brand print:hidden"
    >
      <Phone aria-hidden className="size-5" />
    </a>
  );
}
