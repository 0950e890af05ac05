declare module 'zzfx' {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    sampleRate: number;
    buildSamples(...parameters: number[]): number[];
    playSamples(channels: ArrayLike<number>[], volumeScale?: number, rate?: number): AudioBufferSourceNode;
  };
}
