import { type Alternative, ANY_WORD, NO_WORDS } from "./grammar.ts";
import { FORMS, type Form } from "./template.ts";
import { asStart, FIGURE, fold, lowerFirst, tokenize } from "./tokens.ts";
import { SPENT } from "./tree.ts";

/** A value that code reads from up to `span` tokens, as they were spelt and joined by spaces. */
export function terminal<T>(
  read: (text: string, form: Form) => T | undefined,
  write: (value: unknown, form: Form) => string | undefined,
  span = 1,
): Alternative<T> {
  return {
    starts: () => ANY_WORD,
    read({ spelt }, at, form, found) {
      let text = "";
      for (let end = at; end < at + span && end < spelt.length; end++) {
        text += end > at ? ` ${spelt[end]}` : spelt[end];
        const value = read(text, form);
        if (value !== undefined) found(value, end + 1);
      }
    },
    print(_grammar, value, form, then) {
      const text = write(value, form);
      return text !== undefined && then(text, SPENT);
    },
  };
}

/** A terminal whose first token is a number or a run of symbols, and which so need not be tried at any word. */
export const figure: typeof terminal = (...args) => ({
  ...terminal(...args),
  starts: (grammar) => grammar.anyOf([FIGURE]),
});

/** Reads no words and gives the place in the text. Prints any value as nothing. */
export const position: Alternative = {
  starts: () => NO_WORDS,
  read: (_input, at, _form, found) => found(at, at),
  print: (_grammar, _value, _form, then) => then("", SPENT),
};

/** One of a list of values, each with its spelling. Only a capital that the spelling has is insisted on. */
export function vocabulary<T>(values: readonly T[], spell: (value: T, form: Form) => string = String): Alternative<T> {
  const spellings: Map<string, T>[] = [];
  const read = (text: string, form: Form) => {
    spellings[form] ??= new Map(values.map((value) => [tokenize(spell(value, form)).join(" "), value]));
    return spellings[form].get(text) ?? spellings[form].get(lowerFirst(text));
  };
  return {
    ...terminal(read, (value, form) => (values.includes(value as T) ? spell(value as T, form) : undefined), 2),
    starts: (grammar) =>
      grammar.anyOf(
        values.flatMap((value) =>
          [FORMS.many, FORMS.one].map((form) => asStart(fold(tokenize(spell(value, form))[0] ?? ""))),
        ),
      ),
  };
}
