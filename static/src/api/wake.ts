const TICK_MS = 1000;
const SLEEP_MS = 3000;

const listeners = new Set<() => void>();
const wake = () => document.hidden || listeners.forEach((listener) => listener());

/** Run whenever the page is back in sight or the device wakes, until the returned function is called. */
export function onWake(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

document.addEventListener('visibilitychange', wake);
addEventListener('online', wake);

// Opening a laptop's lid fires no event, but the date has jumped.
let lastTick = Date.now();
setInterval(() => {
  if (Date.now() - lastTick > SLEEP_MS) wake();
  lastTick = Date.now();
}, TICK_MS);
