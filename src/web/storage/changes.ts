import { Emitter } from '../ui/emitter.ts';
import { profileId } from './database.ts';

export interface Change {
  /** `records`, `files`, `setAside`, `profiles` or a kind of document. None means that anything may have changed. */
  readonly topic?: string;
  readonly key?: string;
  readonly fromAnotherTab?: boolean;
}

export const changes = new Emitter<Change>();

const otherTabs = new BroadcastChannel(`fewmoves-${profileId}`);
otherTabs.onmessage = ({ data }: MessageEvent<Change>) => changes.emit({ ...data, fromAnotherTab: true });

export function announceChange(change: Change): void {
  changes.emit(change);
  otherTabs.postMessage(change);
}

export const concerns = (change: Change, topic: string): boolean => (change.topic ?? topic) === topic;
