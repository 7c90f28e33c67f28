export default function EmailLogPage() {
  return null;
}
