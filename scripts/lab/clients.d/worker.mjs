// The worker of the Vercel AI SDK: each line of input starts one session.
import fs from "node:fs";
import readline from "node:readline";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { generateText, stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

process.on("unhandledRejection", () => {}); // a failed stream rejects promises that nobody awaits
console.info = console.log = console.error;

const read_file = tool({
  inputSchema: z.object({ path: z.string() }),
  execute: ({ path }) => (fs.readdirSync(".").includes(path) ? fs.readFileSync(path, "utf8") : "There is no such file."),
});

function modelFor(dialect, url, name) {
  const address = { baseURL: `${url}/v1` };
  if (dialect === "anthropic") return createAnthropic(address)(name);
  return dialect === "openai-chat" ? createOpenAI(address).chat(name) : createOpenAI(address)(name);
}

for await (const line of readline.createInterface({ input: process.stdin })) {
  const [, dialect, url, name, stream, hasCure, prompt] = JSON.parse(line);
  let failure, text;
  const settings = {
    model: modelFor(dialect, url, name),
    system: "Be brief.",
    prompt,
    tools: { read_file },
    stopWhen: stepCountIs(4),
    maxRetries: 0,
    providerOptions: hasCure ? { openai: { store: false } } : {},
    onError: ({ error }) => (failure ??= error),
  };
  try {
    text = await (await (stream ? streamText : generateText)(settings)).text;
  } catch (error) {
    failure ??= error;
  }
  const output = failure ? String(failure.message ?? JSON.stringify(failure)) : text;
  process.stdout.write(JSON.stringify([!failure, output]) + "\n");
}
