// npm's oidc-provider on loopback: node openid_provider.mjs FOLDER PORT REDIRECT_URI
import { createRequire } from "node:module";

const [folder, port, redirect] = process.argv.slice(2);
const { default: Provider } = await import(createRequire(import.meta.url).resolve(folder));
const provider = new Provider(`http://127.0.0.1:${port}`, {
  clients: [{ client_id: "examgen", client_secret: "s3cret+/=", redirect_uris: [redirect] }],
  claims: { email: ["email", "email_verified"] },
  findAccount: (_context, sub) => ({
    accountId: sub,
    claims: () => ({ sub, email: "teacher@example.org", email_verified: sub !== "unproven" }),
  }),
});
// Its sample pages would fetch a font from another host.
provider.use(async (context, next) => {
  await next();
  if (typeof context.body === "string") context.body = context.body.replace(/@import[^;]*;/g, "");
});
provider.listen(Number(port), "127.0.0.1", () => console.log("listening"));
