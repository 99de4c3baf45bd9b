import { shallowRef } from 'vue';

const BRIEF_MS = 4000;

export interface Notice {
  lines: string[];
  /** It stays until dismissed. */
  lasting?: boolean;
  action?: { label: string; run(): void };
}

/** The one message at the foot of the page. */
export class NoticeState {
  private timer?: ReturnType<typeof setTimeout>;

  readonly current = shallowRef<Notice>();

  show(notice: Notice): void {
    this.dismiss();
    this.current.value = notice;
    if (!notice.lasting) {
      this.timer = setTimeout(() => this.dismiss(), notice.action ? 3 * BRIEF_MS : BRIEF_MS);
    }
  }

  dismiss(): void {
    clearTimeout(this.timer);
    this.current.value = undefined;
  }
}
