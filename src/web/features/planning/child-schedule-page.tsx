export default function ChildSchedulePage() {
  return null;
}
