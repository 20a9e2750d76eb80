import type { LucideIcon } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Button, type ButtonLook } from "./Button";

interface FileButtonProps extends ButtonLook {
  accept?: string;
  icon: LucideIcon;
  multiple?: boolean;
  disabled?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
  children: ReactNode;
}

export function FileButton({ accept, multiple, onFiles, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          if (first) onFiles([first, ...rest]);
          target.value = ""; // So that the same file, once mended, can be chosen again.
        }}
      />
    </>
  );
}
