import type { ComponentChildren, JSX } from 'preact';
import './wooden.css';

/** Turns the board inside it into the toy: beech tiles in a walnut tray. */
export const Wooden = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <div class="n-wooden">{children}</div>
);
