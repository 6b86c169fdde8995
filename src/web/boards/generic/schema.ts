/** As much of JSON Schema as a form can show. */
export interface Schema {
  readonly type?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly oneOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
}

export function schemaOf(schema: object): Schema {
  return schema;
}

export function variantsOf(schema: Schema): readonly Schema[] | undefined {
  return schema.oneOf ?? schema.anyOf;
}

/** What a form holds before anything is typed. */
export function initialValue(schema: Schema): unknown {
  const [variant] = variantsOf(schema) ?? [];
  if (schema.default !== undefined) return schema.default;
  if (schema.const !== undefined) return schema.const;
  if (variant !== undefined) return initialValue(variant);
  if (schema.type === "boolean") return false;
  if (schema.properties === undefined) return schema.enum?.[0];
  const { properties, required = [] } = schema;
  return Object.fromEntries(required.map((name) => [name, initialValue(properties[name] ?? {})]));
}

/** A variant goes by its tag, as in `{ type: "draw" }`. */
export function nameOfVariant(variant: Schema, index: number): string {
  const tag = [variant, ...Object.values(variant.properties ?? {})].find(
    (part) => part.const !== undefined,
  );
  return tag ? asText(tag.const) : `${variant.type ?? "kind"} (${index + 1})`;
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}
