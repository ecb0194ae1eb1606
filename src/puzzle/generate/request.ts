import { type Dictionary, expectDictionary, lexiconOf } from "../../dictionary/index.js";
import { argumentError, conflict, type Fix, puzzleError, type Sought } from "../../errors/index.js";
import { expectInteger, expectList, expectObject } from "../../expect.js";
import { countLetters } from "../../graph/letters.js";
import { DEFAULT_LANGUAGE } from "../../spelling/index.js";
import { KINDS, type KindName, kindAskedFor, optionsTakenBy, rangeOf } from "../kinds/index.js";
import {
  MAX_PUZZLES,
  OPTION_NAMES,
  type OptionName,
  optionOf,
  type TypeOf,
  type ValuesOf,
} from "../options.js";
import type { AnyOptions } from "../types.js";
import { retold } from "./retold.js";
import { editionOfSeed, freshSeed } from "./seeds.js";
import { CHECKS, type Checked, WHEN_ABSENT } from "./values.js";
/** The options of `generate`, checked and spelled. Nothing changes it afterwards. */
export type Request = Readonly<
  { [Name in OptionName]: Checked<ValuesOf<Name>>[TypeOf<Name>] } & {
    kind: KindName;
    dictionary: Dictionary;
    reference: Dictionary | undefined;
    seed: string;
    /** The editions to try, oldest first. */
    editions: readonly number[];
  }
>;

/** An empty list, or a switch that is off, asks for nothing, and so conflicts with nothing. */
export const isSet = (value: unknown): boolean =>
  value !== undefined && value !== false && (value as unknown[]).length !== 0;

/** Reads each option once, since it may be a getter or an iterator. */
function givenIn(options: AnyOptions): Map<OptionName, unknown> {
  const given = new Map<OptionName, unknown>();
  for (const name of OPTION_NAMES) {
    const value: unknown = options[name] ?? undefined;
    const isList = typeof value === "object" && Symbol.iterator in (value as object);
    if (value !== undefined) given.set(name, isList ? expectList(name, value) : value);
  }
  return given;
}

function checkConflicts(given: ReadonlyMap<string, unknown>, kind: KindName): void {
  for (const name of OPTION_NAMES.filter((each) => isSet(given.get(each)))) {
    const { conflicts, needs, isPreference } = optionOf(name);
    if (!optionsTakenBy(kind).includes(name) && !isPreference) {
      throw needs
        ? puzzleError({ kind: "needs", option: name, other: needs })
        : conflict(KINDS[kind].chosenBy.find((each) => given.has(each)) ?? kind, name);
    }
    if (conflicts && isSet(given.get(conflicts))) throw conflict(name, conflicts);
  }
}

/** A seed draws on the oldest edition that can meet its request, so that later ones change no set. */
function seedAndEditions(request: Request, given: readonly OptionName[]): Pick<Request, "seed" | "editions"> {
  const newest = request.dictionary.edition || request.reference?.edition || 1;
  const { since: first = 1 } = lexiconOf(request.dictionary);
  const asked = request.edition && expectInteger("edition", request.edition, first, newest);
  const seed = request.seed ?? freshSeed(asked ?? newest);
  const since = (name: OptionName): number => Math.min(optionOf(name).since ?? 1, newest);
  const tooNew = asked && given.find((name) => since(name) > asked);
  if (tooNew) throw conflict(tooNew, "edition");
  const oldest = Math.min(Math.max(first, editionOfSeed(seed), ...given.map(since)), newest);
  return {
    seed,
    editions: asked ? [asked] : Array.from({ length: newest - oldest + 1 }, (_, i) => oldest + i),
  };
}

function checkEnds({ pairs, puzzles: room = MAX_PUZZLES, end, letters, allow, avoid }: Request): void {
  if (end && letters && countLetters(end) !== letters && !allow.includes("resize"))
    throw puzzleError({ kind: "end-of-other-length", end, letters });
  if (pairs.length > room) throw puzzleError({ kind: "too-many-pairs", pairs: pairs.length, room });
  const needed = avoid.find((word) => word === end || pairs.some((pair) => pair.includes(word)));
  if (needed !== undefined) throw argumentError({ kind: "avoided-stop", word: needed });
}

export function requestOf(options: AnyOptions): Request {
  const dictionary = expectDictionary("dictionary", expectObject("options", options).dictionary);
  const reference =
    options.reference === undefined ? undefined : expectDictionary("reference", options.reference);
  const given = givenIn(options);
  // The clues of English words are in English already, so to ask for that changes no set.
  if (given.get("clues") === DEFAULT_LANGUAGE && dictionary.language === DEFAULT_LANGUAGE)
    given.delete("clues");
  const kind = kindAskedFor((name) => given.has(name) && given.get(name) !== false);
  checkConflicts(given, kind);
  const taken = optionsTakenBy(kind);
  const values = OPTION_NAMES.map((name) => {
    const option = { ...optionOf(name), range: rangeOf(name, kind) };
    const isUsed = given.has(name) && taken.includes(name);
    return [
      name,
      isUsed ? CHECKS[option.type](name, given.get(name), option, dictionary) : WHEN_ABSENT[option.type],
    ];
  });
  const request: Request = { ...Object.fromEntries(values), kind, dictionary, reference };
  checkEnds(request);
  const { isBuiltIn, language } = lexiconOf(dictionary);
  if (request.spelling && isBuiltIn && language !== DEFAULT_LANGUAGE)
    throw puzzleError({ kind: "needs-english", for: "dialects" });
  const typed = [given.get("end"), given.get("pairs"), given.get("ladders")]
    .flat(2)
    .filter((each) => typeof each === "string");
  return { ...request, ...seedAndEditions(request, [...given.keys()]), dictionary: retold(request, typed) };
}

export function withFix(request: Request, fix: Fix): Request {
  const changes = Object.entries(fix).map(([name, value]) => [
    name,
    value ?? WHEN_ABSENT[optionOf(name as OptionName).type],
  ]);
  return { ...request, ...Object.fromEntries(changes) };
}

/** What a refusal says was asked for. */
export function soughtBy({ letters, moves, difficulty, unique, guided, end, exclude }: Request): Sought {
  return { letters, moves, difficulty, unique, guided, end, ...(exclude.length > 0 && { other: true }) };
}
