import { refOf, type Named } from '../ui/playerRef';

export const playerRecordUrl = (player: Named) =>
  `/moderation?player=${encodeURIComponent(refOf(player))}`;
