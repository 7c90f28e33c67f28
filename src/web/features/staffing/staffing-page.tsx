export default function StaffingPage() {
  return null;
}
