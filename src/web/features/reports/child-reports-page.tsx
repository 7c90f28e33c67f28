export default function ChildReportsPage() {
  return null;
}
