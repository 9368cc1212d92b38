import type { Game } from '../lobby/types';

/** This many wins or losses in a row against one level bring a suggestion. */
const IN_A_ROW = 3;

/** The levels from 1 up, as the server names them in every language. */
const NAMES = ['Hatchling', 'Drifter', 'Hunter', 'Kraken'];

type Played = Pick<Game, 'game_id' | 'players' | 'outcome' | 'first_ply'>;

function resultOf({ players, outcome }: Played) {
  const computer = players.findIndex(({ kind }) => kind === 'bot');
  const level = NAMES.indexOf(players[computer].username) + 1;
  const winner = outcome?.winner ?? null;
  return { level, step: winner === null ? 0 : winner === computer ? -1 : 1 };
}

/** The level to try after this game. `latest` is my games against the computer, newest first. */
export function nextLevel(gameId: string, latest: Played[]) {
  // A game played on from a replay says little about the level.
  const whole = latest.filter(({ first_ply }) => !first_ply);
  const run = whole.slice(0, IN_A_ROW).map(resultOf);
  if (run.length < IN_A_ROW || whole[0].game_id !== gameId) return null;
  const { level, step } = run[0];
  const unbroken = run.every((each) => each.level === level && each.step === step);
  if (!step || !unbroken || !NAMES[level + step - 1]) return null;
  return { level: level + step, harder: step > 0 };
}
