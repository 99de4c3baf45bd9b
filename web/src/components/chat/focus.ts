/** The chat's buttons vanish when pressed, so the keyboard's focus moves on to the question. */
export function keepFocusInChat({ detail }: MouseEvent): void {
  // A tap must not raise a phone's keyboard.
  if (detail === 0) {
    document.getElementById('question-input')?.focus();
  }
}
