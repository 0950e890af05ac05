import { Directory, Encoding, Filesystem } from '@capacitor/filesystem';
import { Share } from '@capacitor/share';
import { catalogue } from '../i18n/catalogue.ts';
import { toBase64 } from '../platform/base64.ts';
import { toast } from '../ui/toast.ts';

const t = catalogue({
  failed: {
    en: 'The file could not be exported. Free some space, and try again.',
    zh: '文件导出失败。请清理空间后重试。',
  },
});

/** A name may come from a player's title. Sixty characters stay within a file system's 255 bytes. */
const safeName = (name: string): string => [...name.replace(/[^\p{L}\p{N}.-]+/gu, '_')].slice(-60).join('');

/** A web view downloads nothing, so a file goes to the system's share sheet, which can also save it. */
export async function shareFile(name: string, content: string | Blob): Promise<void> {
  try {
    // Without an encoding, the plugin takes its data as base64.
    const contents =
      content instanceof Blob
        ? { data: toBase64(new Uint8Array(await content.arrayBuffer())) }
        : { data: content, encoding: Encoding.UTF8 };
    const file = { path: safeName(name), directory: Directory.Cache, ...contents };
    await Share.share({ files: [(await Filesystem.writeFile(file)).uri] });
  } catch (error) {
    // The plugin has no code for a sheet that the player closed.
    if (!(error instanceof Error && error.message === 'Share canceled')) toast(t.failed);
  }
}
