import { InputError } from "@bingo-kit/basics";

/** A change that can never be saved, so that it is no use to try it again. */
export class Refusal extends InputError {}

/** The HTTP status that carries a refusal to the page. */
export const REFUSED = 409;
