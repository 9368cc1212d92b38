/** Why push cannot be turned on in this browser. Each has `push.obstacle.<name>` in the catalogue. */
export type Obstacle = 'insecure' | 'homeScreen' | 'unsupported' | 'blocked';

function isAppleTouchDevice(): boolean {
  // An iPad says that it is a Mac.
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

export function obstacle(): Obstacle | null {
  if (!isSecureContext) return 'insecure';
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    const installed = matchMedia('(display-mode: standalone)').matches;
    return isAppleTouchDevice() && !installed ? 'homeScreen' : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'blocked' : null;
}
