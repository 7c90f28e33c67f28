export default function AllowancesPage() {
  return null;
}
