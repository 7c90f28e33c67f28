import { vi } from 'vitest';

// Stories sign people in by the thousand. The built server's tests keep the real cost.
vi.mock('@node-rs/argon2', async (original) => {
  const argon2 = await original();
  return { ...argon2, hash: (password) => argon2.hash(password, { memoryCost: 8, timeCost: 1 }) };
});
