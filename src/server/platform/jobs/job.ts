import type { Services } from '../services.ts';
import type { QueuedJob, QueuedSchedule } from './queue.ts';

export type Job<Payload = never> = QueuedJob<Services, Payload>;
export type Schedule = QueuedSchedule<Services>;
