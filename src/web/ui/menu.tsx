import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

export interface MenuItem {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly to?: string;
  run?(): void;
}

interface MenuProps {
  readonly title: string;
  /** Those that are false are left out. */
  readonly items: readonly (MenuItem | false | undefined)[];
  /** Settings to show under the items. */
  readonly children?: ComponentChildren;
  onClose(): void;
}

/** A list of things to do. Choosing one closes it. */
export function Menu({ title, items, children, onClose }: MenuProps): JSX.Element {
  const choose = (item: MenuItem): void => {
    onClose();
    item.run?.();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <ul>
        {items.map(
          (item) =>
            item && (
              <li key={item.label}>
                <Button look="item" icon={item.icon} to={item.to} onClick={() => choose(item)}>
                  {item.label}
                </Button>
              </li>
            ),
        )}
      </ul>
      {children}
    </Dialog>
  );
}
