import type { Notice } from '../../protocol/room-notices.ts';
import type { RoomRequest } from './room.ts';
import type { Visitor } from './world.ts';

/** What passes between a socket's process and a room's, which may be the same one. */
export type Parcel =
  | { readonly code: string; readonly visitor: Visitor; readonly request: RoomRequest | 'dropped' }
  | { readonly connections: readonly string[]; readonly notice: Notice };

export type Post = (process: string, parcel: Parcel) => void;

/** A connection is named by its process and its socket, so that any process knows where to send to it. */
export const connectionOf = (process: string, socket: string): string => `${process}/${socket}`;

export function notify(post: Post, connections: readonly string[], notice: Notice): void {
  const processOf = (connection: string): string => connection.slice(0, connection.indexOf('/'));
  for (const process of new Set(connections.map(processOf))) {
    post(process, { connections: connections.filter((connection) => processOf(connection) === process), notice });
  }
}
