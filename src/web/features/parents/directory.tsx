export default function ParentDirectory() {
  return null;
}
