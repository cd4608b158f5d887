import { expect, test } from 'vitest';
import { Frontier } from '../../../crawler-core/crawl/frontier/frontier.ts';

const SERVED = { kind: 'served', ms: 10 };

function setUp(limits) {
  let [now, id] = [0, 0];
  const frontier = new Frontier({ now: () => now, after: () => () => {} }, () => limits);
  return {
    finish(task, feedback) {
      frontier.release(task, feedback);
      frontier.complete(task);
    },
    add: (url, fields, delayMs) => frontier.add({ kind: 'visit', id: ++id, url, priority: 1, ...fields }, delayMs),
    /** Moves the clock, and leases all that is ready then. */
    async leaseAt(time) {
      now = time;
      const leased = [];
      for (;;) {
        const stop = new AbortController();
        const leasing = frontier.lease(stop.signal);
        stop.abort();
        const task = await leasing;
        if (!task) return leased;
        leased.push(task);
      }
    },
  };
}

const urlsOf = (tasks) => tasks.map(({ url }) => url);

test('each host gives its best tasks, up to its connections', async () => {
  const { add, leaseAt } = setUp({ connections: 2, pauseMs: 0 });
  for (const priority of [3, 1, 2]) add(`http://a/${priority}`, { priority });
  add('http://b/');
  expect(urlsOf(await leaseAt(0)).sort()).toEqual(['http://a/1', 'http://a/2', 'http://b/']);
});

test('the pause runs from each answer, and is not spent on a request that was never sent', async () => {
  const { finish, add, leaseAt } = setUp({ connections: 1, pauseMs: 100 });
  for (const n of [1, 2, 3]) add(`http://a/${n}`);
  const [first] = await leaseAt(0);
  await leaseAt(30);
  finish(first, SERVED);
  expect(await leaseAt(129)).toEqual([]);
  const [second] = await leaseAt(130);
  finish(second, { kind: 'unsent' });
  expect(urlsOf(await leaseAt(130))).toEqual(['http://a/3']);
});

test('a task on one host can hold another', async () => {
  const { finish, add, leaseAt } = setUp({ connections: 4, pauseMs: 0 });
  add('http://a/page');
  add('http://b/robots.txt', { holds: 'a' }, 50);
  expect(await leaseAt(49)).toEqual([]);
  const leased = await leaseAt(50);
  expect(urlsOf(leased)).toEqual(['http://b/robots.txt']);
  finish(leased[0], SERVED);
  expect(urlsOf(await leaseAt(50))).toEqual(['http://a/page']);
});

/** Completes each round of leases with one feedback, and gives how many the host was allowed in each. */
async function sharesAfter(feedbacks) {
  const { finish, add, leaseAt } = setUp({ connections: 8, pauseMs: 0 });
  for (let n = 0; n < 500; n++) add(`http://a/${n}`);
  const shares = [];
  for (const [round, feedback] of feedbacks.entries()) {
    const leased = await leaseAt(round * 10_000);
    shares.push(leased.length);
    for (const task of leased) finish(task, feedback);
  }
  return shares;
}

test('a host that throttles or slows gets fewer connections, and wins them back', async () => {
  for (const strain of [{ kind: 'throttled' }, { kind: 'served', ms: 5000 }]) {
    const shares = await sharesAfter([SERVED, strain, ...Array(12).fill(SERVED)]);
    expect([shares[1], shares.at(-1)]).toEqual([8, 8]);
    expect(shares[2]).toBeLessThanOrEqual(4);
  }
});

test('a host that asks for a wait gets none of its other requests meanwhile', async () => {
  expect(await sharesAfter([{ kind: 'throttled', waitMs: 15_000 }, SERVED, SERVED])).toEqual([8, 0, 1]);
});
