interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps) {
  return (
    <label className="flex min-h-11 cursor-pointer items-center gap-4 has-disabled:cursor-default">
      <span className="min-w-0 flex-1">
        <span className="block font-semibold">{label}</span>
        {hint && <span className="block text-muted text-sm">{hint}</span>}
      </span>
      <span className="relative flex shrink-0">
        <input
          type="checkbox"
          role="switch"
          aria-checked={checked}
          checked={checked}
          disabled={disabled}
          onChange={(event) => onChange(event.target.checked)}
          className="peer h-8 w-13 cursor-[inherit] appearance-none rounded-full border border-edge bg-sunken transition checked:border-primary checked:bg-primary disabled:opacity-50"
        />
        <span className="pointer-events-none absolute top-1 left-1 size-6 rounded-full bg-muted transition peer-checked:translate-x-5 peer-checked:bg-on-primary" />
      </span>
    </label>
  );
}
