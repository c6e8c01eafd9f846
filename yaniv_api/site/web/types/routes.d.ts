// What a path takes and answers, looked up in the generated schema. A path is written as the pages
// write it, such as `/games/${id}/events?after=${seq}`.

declare namespace Api {
  type Paths = import("../../../../openapi/schema.js").paths;
  type Method = "get" | "post" | "put" | "patch" | "delete";

  /** Drops the query, and writes each parameter as `*`, so that a path and its route are equal. */
  type Shape<Path> = Path extends `${infer Bare}?${string}`
    ? Shape<Bare>
    : Path extends `${infer First}/${infer Rest}`
      ? `${Segment<First>}/${Shape<Rest>}`
      : Segment<Path>;
  type Segment<Text> = string extends Text
    ? "*"
    : Text extends `{${string}}` | `${number}`
      ? "*"
      : Text & string;

  type Routes<M extends Method> = {
    [
      Path in keyof Paths as Paths[Path] extends Record<M, object>
        ? Path extends `/api/v1${infer Rest}`
          ? Shape<Rest>
          : never
        : never
    ]: Paths[Path][M];
  };
  type Operation<M extends Method, Path> = Lookup<Routes<M>, Shape<Path>>;
  type Lookup<Table, Key> = Key extends keyof Table ? Table[Key] : never;

  /** The path itself if `Under` + `Path` is a route, and otherwise a complaint. */
  type Route<M extends Method, Path extends string, Under extends string = ""> = [
    Shape<`${Under}${Path}`>,
  ] extends [keyof Routes<M>]
    ? Path
    : `No such route: ${M} ${Under}${Path}`;

  type Json<Body> = { content: { "application/json": Body } };

  /** The body's place among the arguments: required, optional or to be left out. */
  type Body<M extends Method, Path> =
    Operation<M, Path> extends { requestBody?: never }
      ? [body?: undefined]
      : Operation<M, Path> extends { requestBody: Json<infer Required> }
        ? [body: Required]
        : Operation<M, Path> extends { requestBody?: Json<infer Optional> }
          ? [body?: Optional]
          : never;

  type Success<Operation> = Operation extends { responses: infer ByStatus }
    ? ByStatus[keyof ByStatus & (200 | 201 | 204)]
    : never;
  type Answer<M extends Method, Path> = Parsed<Success<Operation<M, Path>>, Path>;
  type Parsed<Response, Path> = Response extends Json<infer Body> ? Paged<Body, Path> : null;

  /** A list's `next` is typed as the list's own path, since it answers the same. */
  type Paged<Body, Path> = Body extends { next: string | null; results: unknown }
    ? Omit<Body, "next"> & { next: WithQuery<Path> | null }
    : Body;
  type WithQuery<Path> =
    `${Path extends `${infer Bare}?${string}` ? Bare : Path & string}?${string}`;

  /** What a path's `/stream` carries: its view, and its events. */
  type Streamed<Path extends string> = Frames<Success<Operation<"get", `${Path}/stream`>>>;
  type Frames<Response> = Response extends { content: { "text/event-stream": infer Data } }
    ? Data
    : never;
  type Followed<Path extends string> = [Streamed<Path>] extends [never]
    ? `No such stream: ${Path}`
    : Path;
  type View<Path extends string> = Exclude<Streamed<Path>, { seq: number }>;
  type Event<Path extends string> = Extract<Streamed<Path>, { seq: number }>;

  interface Options {
    /** An Idempotency-Key that outlives this call. The caller then retries. */
    key?: string;
    /** Make no guest for this; a token is still sent if there is one. */
    anonymous?: boolean;
    /** Replaces the timeout. */
    signal?: AbortSignal;
    headers?: Record<string, string>;
  }

  type Read = <Path extends string>(
    path: Route<"get", Path>,
    options?: Options,
  ) => Promise<Answer<"get", Path>>;

  type Write<M extends Method> = <Path extends string>(
    path: Route<M, Path>,
    ...rest: [...Body<M, Path>, options?: Options]
  ) => Promise<Answer<M, Path>>;

  /** A write to a route under one match's path, by whatever keeps that match's view. */
  type WriteUnder<Under extends string> = <M extends Exclude<Method, "get">, Path extends string>(
    method: M,
    route: Route<M, Path, Under>,
    ...body: Body<M, `${Under}${Path}`>
  ) => Promise<void>;

  type Send = <M extends Uppercase<Method>, Path extends string>(
    method: M,
    path: Route<Lowercase<M>, Path>,
    body?: Body<Lowercase<M>, Path>[0] | Blob,
    options?: Options,
  ) => Promise<Omit<Response, "json"> & { json(): Promise<Answer<Lowercase<M>, Path>> }>;
}
