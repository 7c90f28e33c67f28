export default function EvacuationPage() {
  return null;
}
