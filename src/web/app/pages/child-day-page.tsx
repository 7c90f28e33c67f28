export { default } from '#web/features/care/day/child/day-page.tsx';
