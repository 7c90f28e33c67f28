export default function AssistantPage() {
  return null;
}
