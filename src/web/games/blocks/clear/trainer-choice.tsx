import type { ComponentChildren } from 'preact';
import { navigate } from '../../../platform/address.ts';
import type { PlaySource } from '../../../play/source.ts';
import { Choice } from '../../../ui/controls.tsx';
import { TRAINER_SIZES, trainerPath, trainerSize } from './trainer.ts';
import { clearText } from './wording.ts';

export function TrainerChoice({ source }: { source: PlaySource }): ComponentChildren {
  const size = trainerSize(source);
  return (
    size && (
      <Choice
        label={clearText.size}
        options={TRAINER_SIZES.map((pieces) => [pieces, `${pieces}`] as const)}
        bound={{ value: size, set: (pieces) => navigate(trainerPath(pieces), { replace: true }) }}
      />
    )
  );
}
