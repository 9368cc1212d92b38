// Browsers keep crypto.subtle from pages on plain HTTP, as on a club's own network.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { rememberedCommitment } from '../game/commitments';
import type { Game } from './types';

export type DealCheck = ReturnType<typeof checkDeal>;

/** Compares the seed's hash with the server's commitment, and with the one seen here during play. */
export function checkDeal({ game_id, seed, commitment }: Game) {
  const hash = bytesToHex(sha256(utf8ToBytes(seed ?? '')));
  const kept = rememberedCommitment(game_id);
  return { seed, hash, commitment, kept, matches: hash === commitment && hash === (kept ?? hash) };
}
