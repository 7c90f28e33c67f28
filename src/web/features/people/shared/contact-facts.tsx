import { Mail, MapPin, Phone } from 'lucide-react';
import { MailLink, PhoneLink } from '#web/ui/contact-links.tsx';
import { Fact } from '#web/ui/person-card.tsx';
import { useDirectoryText } from './messages/index.ts';

type Contact = Partial<Record<'phone' | 'email' | 'address' | 'postalCode' | 'city', string | null>>;

/** The ways to reach someone, as lines of their card. */
export function ContactFacts({ phone, email, address, postalCode, city }: Contact) {
  const text = useDirectoryText();
  const town = [postalCode, city].filter(Boolean).join(' ');
  return (
    <div className="flex flex-col gap-2 empty:hidden">
      {phone && (
        <Fact icon={Phone} label={text.phone}>
          <PhoneLink phone={phone} />
        </Fact>
      )}
      {email && (
        <Fact icon={Mail} label={text.email}>
          <MailLink email={email} />
        </Fact>
      )}
      {(address || town) && (
        <Fact icon={MapPin} label={text.address}>
          {address}
          {address && town && ', '}
          <span className="inline-block max-w-full">{town}</span>
        </Fact>
      )}
    </div>
  );
}
