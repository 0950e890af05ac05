import type { Medal } from '../../core/bests.ts';
import { type Box, scaleToFit } from '../../core/svg.ts';
import { catalogue } from '../i18n/catalogue.ts';
import { common } from '../i18n/common.ts';
import { href } from '../platform/address.ts';
import { nextTask } from '../platform/next-task.ts';
import { EMBLEMS, RIBBON } from '../ui/medal.tsx';
import { imageAt, type Pen, penOf, slab, write } from './pen.ts';
import type { Poster, Snapshot } from './poster.ts';
import { qrCodeOf } from './qr-code.ts';

const t = catalogue({ scan: { en: 'Scan to play', zh: '扫码来玩' } });

const [WIDTH, HEIGHT, MARGIN] = [1080, 1440, 76];
const STAGE: Box = { x: MARGIN, y: 262, width: WIDTH - 2 * MARGIN, height: 776 };
/** The card at the foot, which holds the result and the QR code. */
const CARD: Box = { x: 52, y: 1076, width: WIDTH - 104, height: 312 };
const CAPTION = 52;
/** The side of a QR code with a line under it, and of a denser one without. */
const QR = { labelled: 212, bare: 272 };
/** The fewest pixels in a module that survive a chat app's compression. */
const LEAST_MODULE = 3;

/** The day's colours of tokens.css and medal.css, whatever the theme: a picture is for other people's screens. */
const COLOURS = { paper: '#f6f0e4', line: '#d9cdb6', ink: '#26211c', soft: '#665c50', accent: '#c23b22' };
const METALS: Readonly<Record<Medal, readonly [rim: string, face: string, emblem: string]>> = {
  gold: ['#c58f22', '#f4cd5f', '#9a6508'],
  silver: ['#8f98a3', '#dde2e8', '#66707c'],
  bronze: ['#96552b', '#d6935f', '#743b17'],
};

function paintHead(pen: Pen, { heading, title, medal }: Poster, icon: HTMLImageElement | undefined): void {
  slab(pen, COLOURS.paper, 0, 0, WIDTH, HEIGHT, 0);
  slab(pen, COLOURS.accent, 0, 0, WIDTH, 14, 0);
  if (icon) pen.drawImage(icon, MARGIN, 58, 56, 56);
  const brand = [common.appName, heading].filter(Boolean).join(' · ');
  write(pen, brand, MARGIN + 74, 86, { size: 36, colour: COLOURS.accent, room: STAGE.width - 74, align: 'left' });
  const room = STAGE.width - (medal ? 180 : 0);
  write(pen, title, MARGIN, 180, { size: 84, colour: COLOURS.ink, room, font: '--font-display', align: 'left' });
}

function paintBoard(pen: Pen, { canvas, caption }: Snapshot, box: Box): void {
  const room = box.height - (caption ? CAPTION : 0);
  const scale = scaleToFit(canvas, { width: box.width, height: room });
  const [width, height] = [canvas.width * scale, canvas.height * scale];
  const top = box.y + (room - height) / 2;
  pen.save();
  Object.assign(pen, { shadowColor: '#28190559', shadowBlur: 32, shadowOffsetY: 12, imageSmoothingQuality: 'high' });
  pen.drawImage(canvas, box.x + (box.width - width) / 2, top, width, height);
  pen.restore();
  const print = { size: 28, colour: COLOURS.soft, room: box.width, weight: 500 };
  if (caption) write(pen, caption, box.x + box.width / 2, top + height + 0.75 * CAPTION, print);
}

function paintBoards(pen: Pen, boards: readonly Snapshot[]): void {
  const gap = 28;
  const columns = Math.min(boards.length, 2);
  const rows = Math.ceil(boards.length / columns);
  const [width, height] = [(STAGE.width + gap) / columns - gap, (STAGE.height + gap) / rows - gap];
  for (const [index, board] of boards.entries()) {
    const isAlone = index === boards.length - 1 && index % columns === 0;
    const x = STAGE.x + (isAlone ? (STAGE.width - width) / 2 : (index % columns) * (width + gap));
    paintBoard(pen, board, { x, y: STAGE.y + Math.floor(index / columns) * (height + gap), width, height });
  }
}

/** As `MedalIcon` draws it, beside the title. */
function paintMedal(pen: Pen, medal: Medal): void {
  const disc = (radius: number): string => `M24 ${21 - radius}a${radius} ${radius} 0 1 0 .01 0z`;
  const [rim, face, emblem] = METALS[medal];
  const layers = { [RIBBON]: COLOURS.accent, [disc(18)]: rim, [disc(14.5)]: face, [EMBLEMS[medal]]: emblem };
  pen.save();
  pen.translate(WIDTH - MARGIN - 168, 48);
  pen.scale(4, 4);
  for (const [path, colour] of Object.entries(layers)) Object.assign(pen, { fillStyle: colour }).fill(new Path2D(path));
  pen.restore();
}

/** Returns the width that it took. A link too long to scan gets no code. */
function paintQrCode(pen: Pen, link: string | undefined): number {
  const code = link && qrCodeOf(link);
  if (!code || code.size * LEAST_MODULE > QR.bare) return 0;
  const hasLabel = code.size * (LEAST_MODULE + 1) <= QR.labelled;
  const module = Math.floor((hasLabel ? QR.labelled : QR.bare) / code.size);
  const side = code.size * module;
  const middle = CARD.x + CARD.width - CARD.height / 2;
  const top = CARD.y + (CARD.height - side - (hasLabel ? 40 : 0)) / 2;
  pen.save();
  pen.translate(Math.round(middle - side / 2), Math.round(top));
  pen.scale(module, module);
  Object.assign(pen, { fillStyle: COLOURS.ink }).fill(new Path2D(code.path));
  pen.restore();
  if (hasLabel)
    write(pen, t.scan, middle, top + side + 32, { size: 22, colour: COLOURS.soft, room: side, weight: 500 });
  return CARD.height - 40;
}

function paintCard(pen: Pen, { figures, invitation }: Poster, link: string | undefined): void {
  slab(pen, '#fff', CARD.x, CARD.y, CARD.width, CARD.height, 32);
  Object.assign(pen, { strokeStyle: COLOURS.line, lineWidth: 2 }).stroke();
  const left = CARD.x + 48;
  const room = CARD.width - 96 - paintQrCode(pen, link);
  const stride = room / Math.max(figures.length, 2);
  for (const [index, [label, value]] of figures.entries()) {
    const [x, print] = [left + index * stride, { room: stride - 56, align: 'left' } as const];
    write(pen, label, x, CARD.y + 60, { ...print, size: 30, colour: COLOURS.soft, weight: 500 });
    write(pen, String(value), x, CARD.y + 134, { ...print, size: 84, colour: index ? COLOURS.ink : COLOURS.accent });
  }
  const [y, size] = figures.length > 0 ? [244, 40] : [CARD.height / 2, 54];
  write(pen, invitation, left, CARD.y + y, { size, colour: COLOURS.ink, room, font: '--font-display', align: 'left' });
}

/** The picture as a PNG. */
export async function paintPoster(poster: Poster, link: string | undefined): Promise<Blob> {
  const [boards, icon] = await Promise.all([poster.boards(), imageAt(href('/icon-192.png'))]);
  await nextTask();
  const pen = penOf(WIDTH, HEIGHT);
  paintHead(pen, poster, icon);
  paintBoards(pen, boards);
  if (poster.medal) paintMedal(pen, poster.medal);
  paintCard(pen, poster, link);
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The canvas gave no picture')))),
  );
}
