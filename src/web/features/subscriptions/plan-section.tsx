export function PlanSection() {
  return null;
}
