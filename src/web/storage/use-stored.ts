import { useEffect, useState } from 'preact/hooks';
import { changes, concerns } from './changes.ts';

/** The result of `load`, read again when `key` changes or `topic` does in any tab. Undefined until the first read ends. */
export function useStored<Value>(topic: string, load: () => Promise<Value>, key = ''): Value | undefined {
  const [found, setFound] = useState<{ readonly key: string; readonly value: Value }>();
  useEffect(() => {
    let latest = 0;
    const refresh = async (): Promise<void> => {
      const mine = ++latest;
      const value = await load();
      if (mine === latest) setFound({ key, value });
    };
    void refresh();
    const stop = changes.listen((change) => concerns(change, topic) && void refresh());
    return () => {
      latest++;
      stop();
    };
  }, [topic, key]);
  return found?.key === key ? found.value : undefined;
}
