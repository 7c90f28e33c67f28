export function StructureSection() {
  return null;
}
