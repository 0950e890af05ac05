import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Hourglass, ScrollText } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { HoldButton } from '../../ui/hold-button.tsx';
import { describeMove, wordsText } from './wording.ts';

const ICONS = { W: Hourglass, U: ArrowUp, L: ArrowLeft, D: ArrowDown, R: ArrowRight };

interface PadProps {
  readonly suggested?: string;
  readonly isLocked: boolean;
  onMove(move: string, held: boolean): void;
  onRules(): void;
}

export function Pad({ suggested, isLocked, onMove, onRules }: PadProps): JSX.Element {
  const key = (move: keyof typeof ICONS): JSX.Element => (
    <HoldButton
      icon={ICONS[move]}
      look={move === suggested ? 'primary' : move === 'W' ? 'quiet' : 'plain'}
      label={describeMove(move)}
      disabled={isLocked}
      onPress={(held) => onMove(move, held)}
    />
  );
  return (
    <div class="w-pad">
      {key('W')}
      {key('U')}
      <Button look="quiet" icon={ScrollText} label={wordsText.rules} onClick={onRules} />
      {key('L')}
      {key('D')}
      {key('R')}
    </div>
  );
}
