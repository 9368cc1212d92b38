const PROBE_TIMEOUT_MS = 3000;

/**
 * Whether the site's own server answers, if only to refuse. Firefox makes each failed WebSocket delay
 * the next by up to a minute, so an outage is waited out over HTTP.
 */
export async function serverAnswers(): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    const response = await fetch('/healthz', { cache: 'no-store', signal });
    // Any other failure is a proxy's page, with nothing behind it.
    return response.status < 500 || (await response.json()).error.code === 'unavailable';
  } catch {
    return false;
  }
}
