import type { JSX } from "preact";

const PATHS = {
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4a8.5 8.5 0 1 0 10.5 10.5z",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  cross: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  erase: "M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  again: "M20 5v5h-5M20 10a8 8 0 1 0-1 6",
  save: "M12 4v11l-4-4M12 15l4-4M5 20h14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
