export function ClosuresSection() {
  return null;
}
