export default function AssignmentPage() {
  return null;
}
