// Runs the content script's scanner one step at a time, so that a feed can rewrite a row between any two steps.
import { Tally } from '../../../crawler-core/workflows/links/tally.ts';
import { Scanner } from '../../../extension/content/scanner.ts';

let time = 0;
let beforeStep = () => {};
// A slice lasts 6 ms, so this clock leaves it one step. Each slice begins with a message.
performance.now = () => (time += 4);
window.MessageChannel = class extends MessageChannel {
  constructor() {
    super();
    beforeStep();
  }
};

/** A row shows one message, another from this step on, and then the first again. */
async function countsWhenRewrittenAt(step) {
  document.body.innerHTML = '<p>Ann: http://a.test/first</p>';
  const row = document.querySelector('p').firstChild;
  const [tally, stop] = [new Tally(), new AbortController()];
  let [steps, shown, onRound] = [0, ''];
  beforeStep = () => {
    if (steps++ === step) row.data = 'Li: http://a.test/second';
  };
  const marks = (_block, [mark]) => (shown = mark?.raw ?? shown);
  const scanner = new Scanner(tally, { marks, frame() {}, beforeRound() {}, afterRound: () => onRound() }, stop.signal);
  const nextRound = () => new Promise((resolve) => (onRound = resolve));
  scanner.start({});
  await nextRound();
  const wasRewritten = steps > step;
  if (wasRewritten) {
    while (!shown.endsWith('second')) await nextRound();
    row.data = 'Ann: http://a.test/first';
    while (!shown.endsWith('first')) await nextRound();
  }
  const { count } = tally.list().find(({ url }) => url.endsWith('first'));
  stop.abort();
  return wasRewritten ? count : undefined;
}

/** The first link's count, for each step of the first round. */
window.countsByStep = async () => {
  const counts = [];
  for (let count = await countsWhenRewrittenAt(0); count; count = await countsWhenRewrittenAt(counts.length))
    counts.push(count);
  return counts;
};
