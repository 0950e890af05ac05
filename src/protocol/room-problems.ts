import { defineProblems } from '../core/problem.ts';

export const roomProblems = defineProblems('room', {
  missing: ({ code }: { code: string }) => ({
    en: `There is no room ${code}. Check the code, or make a new room.`,
    zh: `没有 ${code} 这个房间。请核对房间号，或新建一个房间。`,
  }),
  full: () => ({ en: 'This room is full.', zh: '这个房间已满。' }),
  locked: () => ({ en: 'The host has locked this room.', zh: '房主已锁定这个房间。' }),
  removed: () => ({ en: 'The host removed you from this room.', zh: '你已被房主移出房间。' }),
  elsewhere: () => ({ en: 'You are in this room in another window.', zh: '你已在另一个窗口进入这个房间。' }),
  absent: () => ({ en: 'You were away for too long, and left the room.', zh: '你离开太久，已退出房间。' }),
  idle: () => ({ en: 'This room was closed because nobody was playing.', zh: '长时间无人对局，房间已关闭。' }),
  unpaired: () => ({ en: 'Your opponent left before the match began.', zh: '对手在开局前离开了。' }),
  lost: () => ({
    en: 'The server that held this room has stopped. A match in play has no result, and changes no rating.',
    zh: '承载这个房间的服务器已停止。进行中的对局没有结果，也不影响等级分。',
  }),
  flooding: () => ({ en: 'Too many messages were sent, so the connection was closed.', zh: '消息过多，连接已断开。' }),

  notHost: () => ({ en: 'Only the host can do this.', zh: '只有房主可以这样做。' }),
  inPlay: () => ({ en: 'This must wait until the match is over.', zh: '请等对局结束后再操作。' }),
  tooFewReady: () => ({ en: 'At least two players must be ready.', zh: '至少要有两名玩家准备好。' }),
  noSuchMember: () => ({ en: 'That player is not in the room.', zh: '该玩家不在房间里。' }),
  notRacing: () => ({ en: 'Only a race can be ended early.', zh: '只有竞速可以提前结束。' }),
  alreadySolved: () => ({ en: 'This puzzle is already solved.', zh: '这道题已经是完成状态。' }),
  unsolvable: () => ({
    en: "No moves can win the host's puzzle, so it was taken back. Choose another.",
    zh: '房主指定的题无解，已撤下，请另选一道。',
  }),
  sizeNotDealt: () => ({ en: 'This game is not dealt in that size.', zh: '这个游戏不能出这种大小的题。' }),
  puzzleTooLarge: () => ({ en: 'This puzzle is too large for a race.', zh: '这道题太大，不能用于竞速。' }),

  notSeated: () => ({ en: 'You are not playing in this round.', zh: '你没有参加这一局。' }),
  outOfOrder: () => ({ en: 'The moves came out of order.', zh: '操作的顺序有误。' }),
  aheadOfClock: () => ({ en: "The moves are ahead of the server's clock.", zh: '操作的时间超前于服务器的时钟。' }),
  tooFast: () => ({ en: 'The moves came faster than anyone can play.', zh: '操作快得超出了常人的速度。' }),
});
