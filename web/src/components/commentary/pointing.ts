import type { PreviewState } from '@/state/preview';
import type { Scene } from '@/words/scene';

interface Listeners {
  pointerover(event: PointerEvent): void;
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
  function point(event: Event): void {
    const shown = scene();
    if (shown) {
      event.stopPropagation();
      preview.point(shown, owner);
    }
  }
  return {
    pointerover: (event) => event.pointerType !== 'touch' && point(event),
    pointerleave: () => preview.leave(owner),
    focusin: (event) => (event.target as Element).matches(':focus-visible') && point(event),
    focusout: () => preview.leave(owner),
  };
}
