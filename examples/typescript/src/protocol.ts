// The parts of protocol.json that the gate reads. protocol.schema.json explains each.

export type Scalar = string | number | boolean;
export type Json = Scalar | null | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export type Sender = "client" | "server";

export const FORMAT = 1;
/** Stands beside the revisions' names, for whatever some revision allows. */
export const ANY = "any";

export type TypeRef = { kind: "type"; name: string; variant?: string; foreign?: true };
export type ArrayShape = {
  kind: "array";
  item: Shape;
  min_items?: number;
  max_items?: number;
  split?: string;
};
export type ObjectShape = {
  kind: "object";
  members?: { name: string; required: boolean; shape: Shape }[];
  rest?: Shape;
  known_by?: string[];
};
export type Branch = {
  tags?: (Scalar | null)[];
  present?: string[];
  filled?: string[];
  any_present?: string[];
  arms: Shape[];
};
export type Choice = {
  kind: "choice";
  arms: Shape[];
  lacking?: Record<string, string>;
  tag?: string;
  branches: Branch[];
  keeps_unknown?: true;
};
export type Shape =
  | { kind: "any" | "never" | "null" | "boolean" | "string" }
  | { kind: "number" | "integer"; minimum?: number; maximum?: number }
  | { kind: "enum"; values: Scalar[]; advisory?: true }
  | { kind: "union"; arms: Shape[] }
  | { kind: "recursive"; name: string }
  | ArrayShape
  | ObjectShape
  | TypeRef
  | Choice;

/** What holds in some revisions. */
export type Form = { in: string[]; variant?: string };

export type Fill =
  | { kind: "value"; value: Scalar | null | []; difference?: string }
  | { kind: "empty"; type: string; difference: string }
  | { kind: "revision" | "refuse"; difference: string };

export type MemberForm = Form & {
  required: boolean;
  shape: Shape;
  read_as?: Shape;
  assume?: Scalar | null;
  tolerates_others?: true;
  fill?: Fill;
  narrower?: string;
  refused_whole?: true;
  takes_one?: true;
  drops_unknown_value?: true;
  omit_when_emptied?: true;
  checks?: string[];
};
export type Member = {
  name: string;
  description?: string;
  revisions: string[];
  default?: Scalar;
  explicit_null?: true;
  passes_through?: true;
  lacking?: string;
  forms: MemberForm[];
};
export type TypeForm = Form & { rest?: Shape; barred?: Record<string, string | null> };
export type Type = {
  description?: string;
  revisions: string[];
  free_form?: true;
  forms: TypeForm[];
  members: Member[];
};

export type MethodForm = Form & { senders: Sender[]; message: TypeRef; result?: Shape };
export type Method = { name: string; extension?: string; forms: MethodForm[] };
export type AddedResult = Form & { method: string; tag: string; value: Scalar; result: TypeRef };
export type Extension = { revisions: string[]; in_core: string[]; results: AddedResult[] };

export type Remedy = { class: string; action: string; rewrite?: string };
export type Difference = {
  member?: string;
  value?: Scalar;
  within?: string;
  forms: (Form & { cause: string; remedies: Remedy[] })[];
};

export type FrameForm = Form & { batches: boolean; id: Shape; custom_meta: Record<string, TypeRef> };
export type Protocol = {
  format: number;
  revisions: string[];
  extensions: Record<string, Extension>;
  frames: {
    error: string;
    custom_request: string;
    custom_notification: string;
    custom_result: string;
    unknown_content: string;
    meta_member: string;
    forms: FrameForm[];
  };
  methods: Method[];
  types: Record<string, Type>;
  aliases: Record<string, Shape>;
  recursive: Record<string, Shape>;
  differences: Record<string, Difference>;
  allow_loss: string[];
  classes: Record<string, { allowed_from?: string; note?: string }>;
  rewrites: Record<string, string>;
};

export function formIn<F extends Form>(forms: F[], revision: string, variant?: string) {
  return forms.find((form) => form.in.includes(revision) && form.variant === variant);
}

export function isNullable(shape: Shape): boolean {
  if (shape.kind === "union" || shape.kind === "choice") return shape.arms.some(isNullable);
  return shape.kind === "null" || shape.kind === "any";
}
