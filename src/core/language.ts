export type Language = 'en' | 'zh';

/** One value for each language, so that a missing translation is a type error. */
export type Bilingual<Value = string> = Readonly<Record<Language, Value>>;
