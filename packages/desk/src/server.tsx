// The desk's server holds grades, so it answers only its own page, on this machine. It serves no file.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { InputError, messageOf } from "@bingo-kit/basics";
import { errorCode, readBuilt } from "@bingo-kit/basics/node";
import type { GraderPool } from "@bingo-kit/grader/node";
import { renderPage } from "@bingo-kit/ui";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { timingSafeEqual } from "hono/utils/buffer";
import * as z from "zod";
import { changeSchema, filesSchema } from "./changes.ts";
import { Desk, type DeskOptions } from "./desk.ts";
import { Refusal, REFUSED } from "./refusal.ts";

const LOOPBACK = "127.0.0.1";
const MAX_REQUEST_BYTES = 3_000_000;
const POLICY = {
  defaultSrc: ["'none'"],
  scriptSrc: ["'unsafe-inline'"],
  styleSrc: ["'unsafe-inline'"],
  imgSrc: ["data:"],
  connectSrc: ["'self'"],
};

/** Returns the page's address once it can be opened. With port 0, the system picks one. */
export async function serveDesk(
  options: DeskOptions,
  port: number,
  grader: GraderPool,
): Promise<string> {
  const desk = new Desk(options, grader);
  // A fault in the folder is better told now, in the terminal.
  await desk.view();

  const token = randomBytes(24).toString("base64url");
  let hosts: string[] = [];
  const app = new Hono();
  app.use(secureHeaders({ contentSecurityPolicy: POLICY }), async (context, next) => {
    const { host = "", origin = `http://${host}` } = context.req.header();
    const isOwnPage = hosts.includes(host) && origin === `http://${host}`;
    if (!hosts.includes(host) && /^(127\.0\.0\.1|localhost):\d+$/.test(host))
      return context.text(
        `Through ssh -L, use the same port on both sides: open ${hosts[0]}.`,
        403,
      );
    if (!isOwnPage || !(await timingSafeEqual(context.req.path.split("/")[1], token)))
      return context.text("Open the address that bingo-kit mark printed.", 403);
    context.header("Cache-Control", "no-store");
    return next();
  });
  app.use(bodyLimit({ maxSize: MAX_REQUEST_BYTES }));
  app.onError((error, context) =>
    context.text(
      error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error),
      error instanceof Refusal ? REFUSED : 400,
    ),
  );
  app.route(`/${token}/`, routesFor(desk));

  const server = serve({ fetch: app.fetch, hostname: LOOPBACK, port });
  await once(server, "listening").catch((error: unknown) => {
    const cause = errorCode(error) === "EADDRINUSE" ? "it is in use" : messageOf(error);
    throw new InputError(`--port ${port}: ${cause}`);
  });
  hosts = [LOOPBACK, "localhost"].map(
    (name) => `${name}:${(server.address() as AddressInfo).port}`,
  );
  return `http://${hosts[0]}/${token}/`;
}

function routesFor(desk: Desk): Hono {
  const page = renderPage(
    {
      title: "Marking desk",
      style: readBuilt("desk", "style.css"),
      script: readBuilt("desk", "page.js"),
    },
    <div id="app" />,
  );
  const routes = new Hono();
  routes
    .get("/", (context) => context.html(page))
    .get("/view", async (context) => context.json(await desk.view(context.req.query("id"))))
    .post("/save", async (context) => {
      await desk.save(changeSchema.parse(await context.req.json()));
      return context.json({});
    })
    .post("/try", async (context) => {
      const { id, files, points } = z
        .object({ id: z.string(), files: filesSchema, points: z.number().optional() })
        .parse(await context.req.json());
      return context.json(await desk.tryFix(id, files, points));
    })
    .post("/write", async (context) => context.json(await desk.write()));
  return routes;
}
