/**
 * The same type, under the name of the alias that it is given to. An inferred type has no name, so declarations would
 * spell it out at each use, and a recursive one is too long for the compiler to write.
 */
export type Named<Type> = { [Key in keyof Type]: Type[Key] };
