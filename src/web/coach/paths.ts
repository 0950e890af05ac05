export const replayPath = (id: string): string => `/history?play=${id}`;

export const reviewPath = (id: string): string => `${replayPath(id)}&review`;
