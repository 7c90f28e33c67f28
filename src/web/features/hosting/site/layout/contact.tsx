import { Mail, MapPin, Phone } from 'lucide-react';
import { useSite } from '../view.ts';
import { IconTile } from './parts.tsx';

/** How to reach the operator, or the plain fact that they have not said. */
export function Contact() {
  const { text, installation } = useSite();
  const { email, phone, address } = installation.operator;
  const ways = [
    { icon: Mail, pastel: 'sky', label: text.contact.email, value: email, href: `mailto:${email}` },
    {
      icon: Phone,
      pastel: 'mint',
      label: text.contact.phone,
      value: phone,
      href: `tel:${phone?.replace(/\(0\)|[^\d+]/g, '')}`,
    },
    { icon: MapPin, pastel: 'butter', label: text.contact.address, value: address, href: undefined },
  ] as const;
  const known = ways.filter(({ value }) => value);
  if (known.length === 0)
    return <p className="card mx-auto max-w-2xl p-5 text-center text-quiet">{text.contact.unset}</p>;
  return (
    <address className="flex flex-wrap justify-center gap-4 not-italic">
      {known.map(({ icon, pastel, label, value, href }) => (
        <div key={label} className="card flex w-full items-center gap-4 p-5 md:w-86">
          <IconTile icon={icon} pastel={pastel} />
          <p className="min-w-0">
            <span className="block text-sm text-quiet">{label}</span>
            {href ? (
              <a href={href} className="link">
                {value}
              </a>
            ) : (
              <span className="font-semibold">{value}</span>
            )}
          </p>
        </div>
      ))}
    </address>
  );
}
