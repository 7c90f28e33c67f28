export default function ChildDayPage() {
  return null;
}
