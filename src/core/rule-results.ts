// Rules run without their types checked. Whatever else they gave would throw far from its cause.
import { isList, isObject } from "../base/json.js";
import { quote } from "../base/phrases.js";

/** What `deal` gave, if that is a setup or a rejection. */
export function dealt<Given>(given: Given): Given {
  if (isObject(given) && (given.ok === true || isRefusal(given))) return given;
  throw slip("deal must give ok(setup)", given);
}

/** What `decide` gave, if that is some events or a rejection. */
export function decided<Given>(given: Given): Given {
  if (isObject(given) && (isAcceptance(given) || isRefusal(given))) return given;
  throw slip("decide must give accept(...events)", given);
}

function isAcceptance({ ok, value }: Readonly<Record<string, unknown>>): boolean {
  return ok === true && isList(value) && value.length > 0;
}

function isRefusal({ ok, error }: Readonly<Record<string, unknown>>): boolean {
  return (
    ok === false &&
    isObject(error) &&
    typeof error.code === "string" &&
    typeof error.message === "string"
  );
}

function slip(wanted: string, given: unknown): TypeError {
  return new TypeError(`${wanted} or reject(code, message), not ${quote(given)}.`);
}
