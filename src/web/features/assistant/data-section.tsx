export function AssistantSection() {
  return null;
}
