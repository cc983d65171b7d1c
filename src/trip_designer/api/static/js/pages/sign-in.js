// Signing in with a token.

import { signIn } from "../lib/api.js";
import { field, form, notice, submitButton } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { reload } from "../lib/router.js";
import { scenery } from "../lib/scenery.js";
import { topBar } from "./top-bar.js";

const WRONG_TOKEN = "That token is not valid. Check that you pasted all of it, or ask for a new one.";

export function signInPage() {
  const refusal = h("div");

  async function submit({ token }) {
    if (!/^[!-~]+$/.test(token)) return fill(refusal, notice(WRONG_TOKEN));
    await signIn(token).then(reload, (error) =>
      fill(refusal, notice(error.status === 401 ? WRONG_TOKEN : error.message)),
    );
  }

  const help = h(
    "p.muted",
    "Whoever runs this server makes your token with ",
    h("code", "trip-designer users add NAME"),
    ".",
  );
  const token = field("Token", {
    name: "token",
    type: "password",
    autocomplete: "current-password",
    required: true,
    "data-first-focus": true,
  });
  const content = form(".stack", submit, h("h1", "Sign in"), help, token, refusal, submitButton("Sign in"));
  return [topBar(), h("main.lone", h(".panel", scenery("Welcome"), content))];
}
