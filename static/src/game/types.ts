import type { components } from '../api/schema';

export type Snapshot = components['schemas']['Snapshot'];
export type RatedReason = Snapshot['rated_reason'];

/** A dialog that the page opens over the table. */
export type Question = 'resign' | 'leave' | 'report';
