/** From slot 000 on: its usual name, as level text writes it, and the two bytes that stand for it. Some are spare. */
const TABLE = `
  baba@1,0 keke@2,0 rock@3,0 GRASS@4,0 tile@5,0 AND@6,0 HIDE@7,0 FOLLOW@8,0 FLOAT@9,0 LONELY@10,0 lava@11,0 water@0,1
  wall@1,1 EMPTY@2,1 TILE@3,1 WEAK@4,1 NEAR@5,1 cloud@6,1 pillar@7,1 FUNGUS@8,1 BABA@9,1 KEKE@10,1 FLAG@11,1 flag@0,2
  ice@1,2 SHIFT@2,2 rose@3,2 ALL@4,2 RIGHT@5,2 CLOUD@6,2 PILLAR@7,2 fungus@8,2 ROCK@9,2 LAVA@10,2 WALL@11,2 ICE@0,3
  IS@1,3 ROSE@7,3 MORE@3,3 SAFE@4,3 UP@5,3 star@6,3 WORD@0,11 FRUIT@8,3 WATER@9,3 WIN@10,3 PUSH@11,3 STOP@0,4 MOVE@1,4
  BEST@2,4 TELE@3,4 hand@4,4 LEFT@5,4 STAR@6,4 RED@7,4 fruit@8,4 MELT@9,4 HOT@10,4 YOU@11,4 NOT@0,5 SINK@1,5 love@2,5
  door@3,5 HAND@4,5 DOWN@5,5 dust@6,5 FLOWER@7,5 TREE@8,5 ghost@10,10 DEFEAT@10,5 skull@11,5 grass@0,6 SKULL@1,6
  LOVE@2,6 DOOR@3,6 TEXT@4,6 SLEEP@5,6 DUST@6,6 BLUE@7,6 tree@8,6 key@9,6 KEY@10,6 OPEN@11,6 SHUT@0,7 HAS@1,7 box@2,7
  BOX@3,7 belt@4,7 MAKE@5,7 FALL@6,7 flower@7,7 FENCE@8,7 BELT@9,7 me@10,7 ME@11,7 SWAP@2,8 PULL@3,8 ON@4,8 moon@6,8
  GHOST@11,10 fence@8,8 hedge@0,9 HEDGE@1,9 LEVEL@2,9 ORB@3,9 orb@4,9 BONUS@5,9 MOON@6,9 GROUP@7,9 LINE@8,9 brick@9,9
  BRICK@10,9 WONDER@11,9 EAT@0,10 STATUE@1,10 statue@2,10 FACING@9,10 line@8,10 FEAR@7,10 SAD@6,10 @0,12 @1,12 @2,12
  @3,12 @4,12 @5,12 @6,12 @7,12 @8,12 @9,12 @10,12 @11,12 @12,12 @0,13 @1,13 @2,13 @3,13 @4,13 @5,13 @6,13 @7,13 @8,13
  @9,13 @10,13 @11,13 @12,13 @13,13 @14,13 @15,13 @16,13 cursor@5,10 @0,14 @1,14 @2,14 @3,14 @4,14`;

export interface Slot {
  /** Three digits, as the `.ld` writes it. */
  readonly number: string;
  readonly usualName: string;
  /** A cell of the `.l` that holds it, read as a little-endian number. */
  readonly code: number;
}

/** A level file holds no names, only slots, which each level may rename. */
export const SLOTS: readonly Slot[] = TABLE.trim()
  .split(/\s+/)
  .map((slot, index) => {
    const [usualName, x, y] = slot.split(/[@,]/);
    return { number: String(index).padStart(3, '0'), usualName, code: Number(x) + 256 * Number(y) };
  });
