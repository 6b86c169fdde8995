// A built site has another file in place of this one, since zod's compiler is a quarter of its size.
export { compile as compiled } from "zod";
