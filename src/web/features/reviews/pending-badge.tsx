export default function PendingReviewsBadge() {
  return null;
}
