/** The cases have their own, since an earlier commit's build may lack that of `base`. */
export const range = (length) => Array.from({ length }, (_, index) => index);
