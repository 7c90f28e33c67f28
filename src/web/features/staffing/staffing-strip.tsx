export function StaffingStrip() {
  return null;
}
