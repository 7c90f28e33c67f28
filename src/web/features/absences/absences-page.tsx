export default function AbsencesPage() {
  return null;
}
