export function SubscriptionOverlays() {
  return null;
}
