import { Infinity as Endless, Eye, FolderOpen, Hash, Images, Save, SkipForward, Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { attempt, Problem } from '../../../core/problem.ts';
import { customOrigin, type Deal, importedSteps, titleOfOrigin } from '../../../core/record.ts';
import { type Size, whyUnsolvable } from '../../../games/slide/board.ts';
import { SIZE_HOME } from '../../../games/slide/home.ts';
import { slide } from '../../../games/slide/rules.ts';
import type { Puzzle } from '../../../input/entry.ts';
import { catalogue } from '../../i18n/catalogue.ts';
import { common, errorText } from '../../i18n/common.ts';
import { inLanguage, language } from '../../i18n/language.ts';
import { EndlessDialog, endlessText } from '../../levels/endless-dialog.tsx';
import { routes } from '../../platform/routes.ts';
import { ClockStat } from '../../play/clock-stat.tsx';
import { dealAnother } from '../../play/deal-another.ts';
import { Stat, Status } from '../../play/layout.tsx';
import { OpenDialog } from '../../play/open-dialog.tsx';
import { PuzzleScreen } from '../../play/puzzle-screen.tsx';
import { livesAt } from '../../play/source.ts';
import { startUnsolved } from '../../play/unsolved.ts';
import { useAssistant } from '../../play/use-assistant.ts';
import { usePar } from '../../solver/use-answer.ts';
import { Button } from '../../ui/button.tsx';
import { Switch } from '../../ui/controls.tsx';
import { toastError } from '../../ui/toast.ts';
import { Caption } from './caption.tsx';
import { choosePicture, dealPicture, pictureIdOf, pictureSource } from './deal.ts';
import { BANDS, dealtPar } from './endless.ts';
import { Gallery } from './gallery.tsx';
import { Help } from './help.tsx';
import { KeySettings } from './key-settings.tsx';
import { hasQuickPar } from './par.ts';
import { CropDialog } from './photos/crop-dialog.tsx';
import { HINTS, PlayBoard, type SlidePlay } from './play-board.tsx';
import { printAspect } from './print.tsx';
import { nearestPicture } from './saves/legacy.ts';
import { SavesDialog, savesText } from './saves/saves-dialog.tsx';
import { slideSettings } from './settings.ts';
import { ShareFields } from './share-fields.tsx';
import { showcase } from './showcase.ts';
import { SizeRow } from './sizes.tsx';
import { useCut } from './use-cut.ts';
import { useHome } from './use-home.ts';
import { useIncoming } from './use-incoming.ts';
import { usePeek } from './use-peek.ts';
import { describeMove, sizeName, slideText } from './wording.ts';
import './controls.css';

/** Long enough for the missing tile to fade in and be seen. */
const WIN_DELAY = 1600;

/** The event that was last played. */
const SPEED_PATH = routes.game('slide').to({ speed: '' });

const t = catalogue({
  tip: { en: 'Tap a tile to slide', zh: '点空格旁边的滑块' },
  peek: { en: 'Peek', zh: '看原图' },
  hold: { en: 'Hold to see the whole picture', zh: '按住查看完整图片' },
  numbers: { en: 'Show numbers', zh: '显示数字' },
  open: { en: 'Open a scramble or a JigsawPuzzles save', zh: '打开盘面或 JigsawPuzzles 存档' },
});

type Overlay = 'gallery' | 'saves' | 'open' | 'endless' | File;

export function PictureScreen({ play }: { play: SlidePlay }): JSX.Element {
  const assistant = useAssistant(play, HINTS);
  const { source } = play.session;
  const { options, origin } = play.record.value;
  const { state: board, lengths, move: lastMove } = play.history.value.now;
  const { picture, isMissing, lookAlikes } = useCut(pictureIdOf(options), board);
  const [isPeeking, peekButton] = usePeek();
  const [overlay, setOverlay] = useState<Overlay>();
  const close = (): void => setOverlay(undefined);
  const openGallery = (): void => setOverlay('gallery');
  const atHome = useHome(play);
  const provesPar = hasQuickPar(board.tiles.length, origin);
  const par = usePar(slide, provesPar ? play.record.value.puzzle : undefined).par ?? source.par ?? dealtPar(options);
  const { numbers } = slideSettings;

  function begin(deal: Deal): void {
    close();
    atHome((home) => void home.newGame(deal));
  }
  const choose = (id: string): void => begin(dealPicture(board, choosePicture(id)));
  const next = (): void => (dealtPar(options) && source.isEndless ? dealAnother(play) : begin(dealPicture(board)));
  /** Another size is found as it was left. The same size is shuffled anew. */
  function resize(size: Size): void {
    slideSettings.size.set(size);
    const isOther = source !== pictureSource || sizeName(size) !== sizeName(board);
    atHome(async (home) => {
      home.pause();
      if (isOther && (await home.session.returnTo(livesAt(`${SIZE_HOME}${size.width}x${size.height}`)))) return;
      await home.newGame(dealPicture(size, picture?.id));
    });
  }
  function open({ puzzle, save, title }: Puzzle): void {
    const start = save ?? attempt(() => startUnsolved(slide, puzzle));
    if (start instanceof Problem) {
      close();
      toastError(start);
      return;
    }
    const id = save ? choosePicture(nearestPicture(save)) : picture?.id;
    const origin = save ? ({ kind: 'import', steps: save.steps } as const) : customOrigin(title);
    begin({ puzzle, origin, options: id ? { picture: id } : {} });
  }
  useIncoming({ onPuzzle: open, onPhoto: setOverlay });

  const steps = importedSteps(origin) + lengths.stm;
  const impossible = whyUnsolvable(board);
  const caption = (picture || isMissing) && <Caption picture={picture} />;
  const homeSubtitle = titleOfOrigin(origin) ?? (lastMove === undefined && !play.isWon.value ? t.tip : sizeName(board));
  // Nine buttons that no move changes.
  const unlessDealt = [play, play.record.value.id, picture, language.value];
  const sizes = useMemo(() => <SizeRow size={board} onChoose={resize} />, unlessDealt);
  const pictureButtons = useMemo(
    () => (
      <div class="s-buttons">
        <Button icon={Images} onClick={openGallery}>
          {slideText.gallery}
        </Button>
        <Button icon={SkipForward} onClick={next}>
          {slideText.nextPicture}
        </Button>
        <Button {...peekButton} data-hold icon={Eye} title={t.hold} disabled={!picture}>
          {t.peek}
        </Button>
      </div>
    ),
    unlessDealt,
  );

  return (
    <>
      <PuzzleScreen
        play={play}
        assistant={assistant}
        place={{
          title: slideText.name,
          subtitle: source === pictureSource ? homeSubtitle : inLanguage(source.title),
          back: source === pictureSource ? '/' : '/slide',
          par,
          next: source.isEndless ? undefined : { label: slideText.nextPicture, run: next },
        }}
        layout={{
          aspect: printAspect(board, !!caption),
          actions: (
            <>
              {/* The win takes the place of the buttons under the board. */}
              {play.isWon.value && (
                <Button look="quiet" icon={Images} label={slideText.gallery} onClick={openGallery} />
              )}
              {picture && !play.isWon.value && (
                <Button
                  look="quiet"
                  icon={Hash}
                  label={t.numbers}
                  aria-pressed={numbers.value}
                  onClick={() => numbers.set(!numbers.value)}
                />
              )}
              <Button look="quiet" icon={Timer} label={slideText.speed} to={SPEED_PATH} />
            </>
          ),
          stats: (
            <>
              <Stat label={slideText.steps}>{steps}</Stat>
              {(provesPar || par !== undefined) && <Stat label={common.par}>{par ?? '–'}</Stat>}
              <ClockStat play={play} />
            </>
          ),
          status: impossible ? <Status text={errorText(impossible)} /> : pictureButtons,
          panel: sizes,
        }}
        game={{
          describe: (move, isSpoken) => describeMove(board, move, !!isSpoken || !picture || numbers.value),
          lengthLabel: slideText.steps,
          wonText: slideText.stepCount(steps),
          winDelay: picture && WIN_DELAY,
          help: <Help />,
          showcase,
          menuItems: [
            { icon: Endless, label: endlessText.title, run: () => setOverlay('endless') },
            { icon: Save, label: savesText.title, run: () => setOverlay('saves') },
            { icon: FolderOpen, label: t.open, run: () => setOverlay('open') },
            { icon: Timer, label: slideText.speed, to: SPEED_PATH },
          ],
          menuSettings: <Switch label={t.numbers} bound={numbers} />,
          keySettings: <KeySettings />,
          shareForms: <ShareFields play={play} />,
        }}
      >
        <PlayBoard
          play={play}
          caption={caption}
          isPeeking={isPeeking}
          image={picture?.url}
          numbered={numbers.value || impossible ? 'all' : lookAlikes}
          colouring={isMissing ? 'rows' : 'plain'}
          arrow={assistant.suggestion.value}
          marks={assistant.stage.value}
        />
      </PuzzleScreen>
      {overlay === 'gallery' && (
        <Gallery current={picture?.id} onChoose={choose} onPhoto={setOverlay} onClose={close} />
      )}
      {overlay === 'endless' && <EndlessDialog game="slide" bands={BANDS} onClose={close} />}
      {overlay === 'open' && <OpenDialog game="slide" example="8 6 7/2 5 4/3 0 1" onOpen={open} onClose={close} />}
      {overlay === 'saves' && <SavesDialog play={play} onClose={close} />}
      {overlay instanceof File && <CropDialog key={overlay} file={overlay} onDone={choose} onClose={close} />}
    </>
  );
}
