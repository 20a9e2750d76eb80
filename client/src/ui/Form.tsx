import type { ComponentProps } from "react";

/** A form that the page handles itself, so the browser never sends it. */
export function Form({ onSubmit, ...rest }: ComponentProps<"form"> & { onSubmit: () => unknown }) {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      {...rest}
    />
  );
}
