import { t } from '../platform/language';
import { element, pageButton } from './elements';

/** Hands the player a file. */
export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: name.replace(/[^\p{L}\p{N}. -]+/gu, '_') }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** A button that opens a file. It reads one byte past the limit at most, so a huge file is refused at once. */
export function filePicker(
  label: string,
  limit: number,
  open: (bytes: Uint8Array, name: string) => void,
  complain: (message: string) => void,
): HTMLElement[] {
  const input = element('input', { type: 'file', hidden: true });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    const bytes = await file
      ?.slice(0, limit + 1)
      .arrayBuffer()
      .catch(() => null);
    input.value = '';
    if (file && bytes) open(new Uint8Array(bytes), file.name);
    else if (file) complain(t('files.unreadable', { file: file.name }));
  };
  return [pageButton(label, () => input.click()), input];
}
