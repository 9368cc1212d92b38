export interface Named {
  username: string;
  player_id?: number | null;
}

/** Stands for a username in any request, and outlasts a change of name. */
export const refOf = ({ username, player_id }: Named) => (player_id ? `~${player_id}` : username);
