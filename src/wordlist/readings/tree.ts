// The readings of JSON and of source code: some of its lists, read as a table.
import { type Candidate, inputError, labelOf } from "../../errors/index.js";
import { isRecord } from "../../expect.js";
import type { Branch, Format, Row, Table } from "../containers/document.js";
import { narrowed, share } from "../containers/lines.js";
import { meaningOf } from "./column-names.js";
import { chosen, plain, proposeColumns } from "./columns.js";
import { CERTAIN, type Proposal, SURE } from "./reading.js";
import type { TableOptions } from "./survey.js";
import { FEW_KEYS, isScalar, type List, listsIn, wordCount } from "./tree-lists.js";

type Named = List & Candidate;

const cellOf = (value: unknown): string =>
  Array.isArray(value) ? value.map(cellOf).join("\n") : isScalar(value) ? String(value ?? "").trim() : "";
const hasFields = ({ keyed, items }: List): boolean => !keyed && !items.every(isScalar);

function asTable(items: readonly unknown[], format: Format): Table {
  const keys = [...new Set(items.filter(isRecord).slice(0, 1000).flatMap(Object.keys))].slice(0, 50);
  const names = keys.length > 0 ? keys : items.some(Array.isArray) ? undefined : ["word"];
  const before = Array<string>(Math.max(0, keys.map(meaningOf).indexOf("word"))).fill("");
  const cellsOf = (item: unknown): string[] => {
    if (isRecord(item)) return keys.map((key) => (Object.hasOwn(item, key) ? cellOf(item[key]) : ""));
    return Array.isArray(item) && !names ? item.map(cellOf) : [...before, cellOf(item)];
  };
  function* rows(): Generator<Row, void> {
    for (const [i, item] of items.entries()) yield { line: i + 1, cells: cellsOf(item) };
  }
  return { format, rows, declared: names !== undefined, names };
}

/** Every key and text in a tree. */
function* textsIn(value: unknown): Generator<string, void> {
  if (typeof value === "string") yield value;
  else if (!isScalar(value))
    for (const item of Array.isArray(value) ? value : Object.entries(value as object)) yield* textsIn(item);
}

/** The lists that are likely the words, with the other parts of their wholes. Code's own few colours or settings are not. */
function likeliest(lists: Named[]): Named[] {
  const named = narrowed(lists, ({ name }) => meaningOf(name) === "word");
  const listed = narrowed(named, ({ keyed, items }) => !keyed || items.length > FEW_KEYS);
  const longest = listed.reduce((most, { items }) => Math.max(most, items.length), 0);
  const groups = new Set(
    listed.filter(({ items }) => items.length >= 20 || items.length * 10 > longest).map(({ group }) => group),
  );
  return lists.filter(({ group }) => groups.has(group));
}

function proposeLists(
  tree: readonly Branch[],
  format: Format,
  options: TableOptions,
  keyed?: boolean,
): Proposal[] {
  const all = tree
    .flatMap(([name, value]) => listsIn([name, typeof value === "string" ? [value] : value], keyed))
    .map(
      (list, i): Named => ({ ...list, number: i + 1, example: cellOf(list.items[0]).split("\n")[0] ?? "" }),
    );
  if (all.length === 0) throw inputError({ kind: "no-array" });
  const { column } = options;
  const wordy = narrowed(all, ({ items }) => wordCount(items.slice(0, 100)) > 0);
  const lists = column === "all" ? wordy : likeliest(wordy);
  const isSettled = lists.every(({ group }) => group === lists[0]?.group);
  const pick =
    column === undefined || (all.length === 1 && all[0]?.name !== column) ? undefined : chosen(all, column);
  if (column === undefined && !isSettled)
    throw inputError({ kind: "ambiguous-column", of: "array", candidates: lists.map(plain), grid: true });
  if (column !== undefined && column !== "all" && !pick && all.length > 1 && !all.some(hasFields))
    throw inputError({ kind: "no-such-column", column: String(column), candidates: all.map(plain) });

  const read = new Set(pick ? all.filter((list) => list === pick || list.name === column) : lists);
  const [first = lists[0]] = read;
  const table = asTable(
    read.size === 1 ? (first?.items ?? []) : [...read].flatMap(({ items }) => items),
    format,
  );
  // The option chooses among lists, or else among the fields of their records.
  const isUsedUp =
    pick || (column === "all" && read.size > 1 && table.names?.some((name) => meaningOf(name) === "word"));
  const only = read.size === 1 && first?.name && !first.keyed ? plain(first) : undefined;
  const arePlain = ![...read].some(hasFields);
  return proposeColumns(table, { ...options, column: isUsedUp ? undefined : column }).map((proposal) => ({
    ...proposal,
    ...(arePlain && {
      reading: first?.keyed ? "keys" : only ? "column" : "columns",
      column: only,
    }),
    read(out) {
      proposal.read(out);
      for (const list of wordy) if (!read.has(list)) out.unread.push(labelOf(list));
      out.accountFor(textsIn(tree));
    },
  }));
}

/** Many keys with a list each may be words with their neighbours, or topics with their words. */
export function proposeTree(
  tree: readonly Branch[],
  format: Format,
  options: TableOptions,
  keyed: boolean,
): Proposal[] {
  const root = tree.length === 1 ? tree[0]?.[1] : undefined;
  const some: unknown[] = [];
  if (isRecord(root)) for (const key in root) if (some.push(root[key]) === 1000) break;
  const hasLists =
    some.length > FEW_KEYS && share(some, (value) => Array.isArray(value) && wordCount(value) > 1) > 0.8;
  if (keyed || !hasLists) return proposeLists(tree, format, options, keyed || undefined);
  if (options.column !== undefined) return proposeLists(tree, format, options, false);
  const usual = proposeLists(tree, format, options);
  if (usual[0]?.reading !== "keys") return usual;
  const areKeys = share(some.flat(), (item) => Object.hasOwn(root as object, String(item))) > 0.5;
  const fit = !areKeys && some.length < 200 && wordCount(some) >= 5 * some.length ? CERTAIN : SURE;
  return [
    ...usual,
    ...proposeLists(tree, format, { ...options, column: "all" }, false)
      .slice(0, 1)
      .map((all) => ({ ...all, fit })),
  ];
}
