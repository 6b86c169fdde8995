declare global {
  interface ImportMeta {
    readonly env: { readonly MODE: string };
  }
}

/**
 * Whether this is the page of a built site, which has no server, so that all who play do so on this
 * device. The page is built both ways, and each build drops what only the other needs.
 */
export const IS_ONE_DEVICE: boolean = import.meta.env.MODE === "site";
