export interface ServerEvent {
  name: string;
  data: string;
}

/** Splits a stream of server-sent events, which may arrive cut at any place. */
export class EventParser {
  private unfinishedLine = '';
  private name = '';
  private data: string[] = [];

  /** The events that this chunk completes. */
  feed(chunk: string): ServerEvent[] {
    const lines = (this.unfinishedLine + chunk).split(/\r?\n/);
    this.unfinishedLine = lines.pop() ?? '';
    return lines.flatMap((line) => this.readLine(line));
  }

  private readLine(line: string): ServerEvent[] {
    if (line === '') {
      const events = this.data.length > 0 ? [{ name: this.name, data: this.data.join('\n') }] : [];
      this.name = '';
      this.data = [];
      return events;
    }
    const [, field, value = ''] = /^(event|data): ?(.*)$/s.exec(line) ?? [];
    if (field === 'event') {
      this.name = value;
    } else if (field === 'data') {
      this.data.push(value);
    }
    return [];
  }
}
