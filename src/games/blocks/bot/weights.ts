/** What the bot likes (above 0) and dislikes, for each unit of a feature. */
export interface Weights {
  /** The highest column. */
  readonly height: number;
  /** The square of the rows by which the stack, with the garbage that waits, passes half of the field. */
  readonly danger: number;
  /** An empty cell under a filled one. */
  readonly hole: number;
  /** A row that has any hole. */
  readonly holedRow: number;
  /** A filled cell over the highest hole of its column. */
  readonly cover: number;
  /** A filled cell beside an empty one. */
  readonly edge: number;
  /** The step between neighbouring columns, leaving out the lowest column, which is the well. */
  readonly step: number;
  readonly stepSquared: number;
  /** A row, of up to four, that an I in the well would clear. */
  readonly wellRow: number;
  /** A column, of up to three, between the well and the nearer wall. */
  readonly wellInset: number;
  /** A slot in which a T-spin would clear no line, one or two. */
  readonly slot0: number;
  readonly slot1: number;
  readonly slot2: number;
  /** The next hard clear would be back-to-back. */
  readonly backToBack: number;
  readonly spareT: number;
  readonly spareI: number;
  /** A row of attack. */
  readonly attack: number;
  /** A clear that is not a hard one, and each of its lines. */
  readonly easyClear: number;
  readonly easyLine: number;
  /** A T that clears nothing by a spin. */
  readonly wastedT: number;
}

/** Builds T-spins and four-line clears. */
export const ATTACKING: Weights = {
  height: -10,
  danger: -12,
  hole: -120,
  holedRow: -200,
  cover: -15,
  edge: -25,
  step: -15,
  stepSquared: -5,
  wellRow: 45,
  wellInset: 20,
  slot0: 30,
  slot1: 130,
  slot2: 330,
  backToBack: 120,
  spareT: 60,
  spareI: 20,
  attack: 130,
  easyClear: -130,
  easyLine: -30,
  wastedT: -130,
};

/** Keeps the stack low and whole, and takes lines as they come. */
export const CLEARING: Weights = {
  height: -20,
  danger: -12,
  hole: -150,
  holedRow: -250,
  cover: -25,
  edge: -40,
  step: -20,
  stepSquared: -4,
  wellRow: 0,
  wellInset: 0,
  slot0: 0,
  slot1: 0,
  slot2: 0,
  backToBack: 0,
  spareT: 0,
  spareI: 0,
  attack: 0,
  easyClear: 0,
  easyLine: 0,
  wastedT: 0,
};
