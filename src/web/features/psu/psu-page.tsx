export default function PsuPage() {
  return null;
}
