export function Logo({ className = 'size-10' }: { className?: string }) {
  return <img src="/logo.svg" alt="" width={64} height={64} className={`shrink-0 ${className}`} />;
}
