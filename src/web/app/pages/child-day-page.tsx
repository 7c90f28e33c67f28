export { default } from '#web/features/child-day/day-page.tsx';
