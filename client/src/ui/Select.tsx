import type { ComponentProps } from "react";

type SelectProps = Omit<ComponentProps<"select">, "onChange"> & {
  options: [value: string | number, label: string][];
  onChange: (value: string) => void;
};

/** Any `children` come before the options, as a prompt to choose does. */
export function Select({ options, onChange, className = "picker", children, ...rest }: SelectProps) {
  return (
    <select className={className} onChange={({ target }) => onChange(target.value)} {...rest}>
      {children}
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
