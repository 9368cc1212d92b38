import type { Schemas } from '../api/types';

export type Activity = Schemas['Activity'];
export type Home = Schemas['Home'];
export type Online = Schemas['Online'];
export type OnlinePlayer = Schemas['OnlinePlayer'];
export type Opponents = Schemas['Opponents'];
export type Period = Schemas['Period'];
