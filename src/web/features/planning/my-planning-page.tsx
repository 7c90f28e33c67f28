export default function MyPlanningPage() {
  return null;
}
