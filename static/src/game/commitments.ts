const PREFIX = 'commitment:';
const INDEX = 'commitments';
const KEPT = 200;

/** Keeps the first commitment seen for a game, so that its replay can show the deal was not changed. */
export function rememberCommitment(gameId: string, commitment: string): void {
  try {
    if (localStorage.getItem(PREFIX + gameId)) return;
    const games = [...(localStorage.getItem(INDEX)?.split(' ') ?? []), gameId];
    for (const old of games.splice(0, games.length - KEPT)) localStorage.removeItem(PREFIX + old);
    localStorage.setItem(PREFIX + gameId, commitment);
    localStorage.setItem(INDEX, games.join(' '));
  } catch {
    // Without storage the replay checks the deal against the server's own copy.
  }
}

/** The commitment that this browser saw while the game was being played, if it saw one. */
export function rememberedCommitment(gameId: string): string | null {
  try {
    return localStorage.getItem(PREFIX + gameId);
  } catch {
    return null;
  }
}
