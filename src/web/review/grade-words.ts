import type { Grade } from "../../core/grades.js";

export const GRADE_WORDS: Readonly<Record<Grade, string>> = {
  best: "as good as the best",
  mistake: "could be better",
  unjudged: "not judged",
};
