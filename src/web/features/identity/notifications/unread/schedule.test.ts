import { expect, test } from 'vitest';
import { afterCount, afterFailure, afterHeartbeat, afterLeaving, shouldAsk, unasked } from './schedule.ts';

const at = (seconds) => 1_800_000_000_000 + seconds * 1000;
const counted = afterCount(afterHeartbeat(unasked, 'a', at(0)), 3, at(0));
const tooMany = { status: 429 };
const down = { status: 0 };

function secondsUntilAsking(state, tab, occasion) {
  return Array.from({ length: 600 }).findIndex((_, second) => shouldAsk(state, tab, at(second), occasion));
}

test.each([
  // Failures since the last count, then the seconds until: the next poll, an arrival's call, a push's call.
  [[], 30, 15, 0, 3],
  [[down], 60, 15, 0, 0],
  [[tooMany], 60, 15, 10, 3],
  [[tooMany, tooMany], 120, 15, 10, 3],
  [[tooMany, down, down, down, down], 120, 15, 0, 0],
  [[{ status: 429, retryAfterSeconds: 45 }], 60, 45, 45, 3],
  [[{ status: 429, retryAfterSeconds: 300 }], 300, 300, 300, 3],
])('after %j: %i s, %i s, %i s, showing %i', (failures, timer, arrival, news, unread) => {
  const state = failures.reduce((before, failure) => afterFailure(before, failure, at(0)), counted);
  const waits = ['timer', 'arrival', 'news'].map((occasion) => secondsUntilAsking(state, 'a', occasion));
  expect([...waits, state.unread]).toEqual([timer, arrival, news, unread]);
  expect(secondsUntilAsking(afterCount(state, 1, at(0)), 'a', 'timer')).toBe(30);
});

test('another tab never polls, and asks on arrival only once the count is 15 s old', () => {
  expect(secondsUntilAsking(counted, 'b', 'timer')).toBe(-1);
  expect(secondsUntilAsking(counted, 'b', 'arrival')).toBe(15);
  expect(secondsUntilAsking(unasked, 'b', 'arrival')).toBe(0);
});

test.each([
  ['a fresh leader stays', counted, 60, 'a'],
  ['a stale leader is replaced', counted, 61, 'b'],
  ['a heartbeat keeps the lead', afterHeartbeat(counted, 'a', at(50)), 100, 'a'],
  ['a leader that leaves is replaced at once', afterLeaving(counted, 'a'), 1, 'b'],
  ['another tab leaving changes nothing', afterLeaving(counted, 'c'), 1, 'a'],
  ['a clock set back does not keep a dead leader', counted, -3600, 'b'],
])('%s', (_, state, seconds, leader) => {
  expect(afterHeartbeat(state, 'b', at(seconds)).leader).toBe(leader);
});
