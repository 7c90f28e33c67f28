const look =
  'inline-block min-h-6 max-w-full rounded text-brand underline decoration-brand/30 underline-offset-4 hover:decoration-brand';

export function PhoneLink({ phone }: { phone: string }) {
  return (
    <a
      href={`tel:${phone.replace(/\(0\)|[^\d+]/g, '')}`}
      className={`${look} whitespace-nowrap tabular-nums`}
    >
      {phone}
    </a>
  );
}

export function MailLink({ email }: { email: string }) {
  return (
    <a
      href={`mailto:${email.split('@').map(encodeURIComponent).join('@')}`}
      title={email}
      className={`${look} truncate align-top`}
    >
      {email}
    </a>
  );
}
