// Sends marks. Whatever goes wrong, the reply has an `error` that a teacher can read.
export async function post(address, body, noAnswer) {
  try {
    const options = { method: "POST", body, headers: pageRequests.headers(), redirect: "error" };
    const reply = await fetch(address, { ...options, signal: AbortSignal.timeout(30_000) });
    const content = await reply.json();
    return reply.ok || content.error ? content : { error: noAnswer };
  } catch {
    return { error: noAnswer };
  }
}
