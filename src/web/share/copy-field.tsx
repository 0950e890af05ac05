import { Check, Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { catalogue } from '../i18n/catalogue.ts';
import { announce } from '../ui/announce.ts';
import { Button } from '../ui/button.tsx';

const t = catalogue({
  copy: { en: 'Copy', zh: '复制' },
  copied: { en: 'Copied', zh: '已复制' },
});

/** Text to hand to someone, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }): JSX.Element {
  const id = useId();
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
    } catch {
      // Plain HTTP has no clipboard API. If this fails too, the text stays selected to be copied by hand.
      if (!document.execCommand('copy')) return;
    }
    setCopied(value);
    announce(t.copied);
  }

  const box = { id, ref: input, value, readOnly: true, onFocus: () => input.current?.select() };
  const lines = value.split('\n').length;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class={lines > 1 ? 'stack' : 'row'}>
        {lines > 1 ? (
          <textarea {...box} class="input" rows={Math.min(lines + 2, 10)} />
        ) : (
          <input {...box} class="input code" />
        )}
        <Button icon={copied === value ? Check : Copy} onClick={copy}>
          {copied === value ? t.copied : t.copy}
        </Button>
      </div>
    </div>
  );
}
