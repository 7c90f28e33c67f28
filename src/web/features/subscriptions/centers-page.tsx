export default function CentersPage() {
  return null;
}
