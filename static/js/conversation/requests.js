// Talking to the server. A refusal carries a message for the student; any other failure doesn't.

export class Refusal extends Error {}

export async function request(url, fields) {
  const response = await fetch(url, {
    method: fields ? "POST" : "GET",
    body: fields && new URLSearchParams(fields),
    headers: { "X-Requested-With": "chat", ...pageRequests.headers() },
  });
  if (fields && response.status < 500) pageRequests.replied();
  if (response.redirected) location.reload(); // signed out
  const explains = [400, 403].includes(response.status) && response.headers.get("Content-Type") === "application/json";
  if (explains) throw new Refusal((await response.json()).detail);
  if (!response.ok || response.redirected) throw new Error(response.statusText);
  const template = document.createElement("template");
  template.innerHTML = await response.text();
  return template.content;
}
