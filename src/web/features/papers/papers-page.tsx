export default function PapersPage() {
  return null;
}
