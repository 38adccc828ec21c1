import { Refusal, REFUSED } from "../refusal.ts";

/** With a body, this is a POST. */
export async function request<Answer>(path: string, body?: object): Promise<Answer> {
  const options = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => {
    throw new Error("the desk's server does not answer. Is bingo-kit mark still running?");
  });
  if (response.status === REFUSED) throw new Refusal(await response.text());
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}
