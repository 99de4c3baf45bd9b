import type { PreviewState } from '@/state/preview';
import type { Scene } from '@/words/scene';

interface Listeners {
  pointerover(): void;
  pointermove(event: PointerEvent): void;
  pointerleave(): void;
  focusin(event: FocusEvent): void;
  focusout(): void;
}

/**
 * Listeners that show a scene while the mouse or the keyboard's focus is on an element. The innermost
 * such element wins. Fingers cannot point, so they tap.
 */
export function pointing(
  preview: PreviewState,
  scene: () => Scene | undefined,
  owner: symbol,
): Listeners {
  // Only the first movement after entering points. Text that arrives under a resting mouse must not
  // change the board, and a twitch after a click must not undo the click.
  let hasEntered = false;

  function point(event: Event, isDue: boolean): void {
    const shown = scene();
    if (shown) {
      event.stopPropagation();
      if (isDue) {
        preview.point(shown, owner);
      }
    }
  }

  return {
    pointerover: () => (hasEntered = true),
    pointermove(event) {
      point(event, hasEntered && event.pointerType !== 'touch');
      hasEntered = false;
    },
    pointerleave: () => preview.leave(owner),
    focusin: (event) => point(event, (event.target as Element).matches(':focus-visible')),
    focusout: () => preview.leave(owner),
  };
}
