export default function ParentSpace() {
  return null;
}
