const LONGEST_NAME = 80;

/** Saves the content as a file, named after a title that may hold anything. */
export function download(content: Blob, title: string, extension: string): void {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, LONGEST_NAME) || 'kibitz';
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(content),
    download: `${name}.${extension}`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href));
}
