// Sends what an exam page on this device was closed without sending, however long ago its attempt ended.

import { Outbox, attemptsWithUnsent } from "./outbox.js";
import { Sender } from "./sender.js";

const notice = document.getElementById("unsent");
const { student, saveUrl } = notice.dataset;

const senders = attemptsWithUnsent(student).map((attempt) => {
  const outbox = new Outbox(`${student}:${attempt}`);
  // A text that the server couldn't keep waits for the exam page, which shows it.
  const onOutcome = (change, { code }) => code === "too_long_together" || outbox.settle(change);
  return new Sender(saveUrl.replace(/[0-]{36}/, attempt), outbox, { onOutcome, onSettled, waitsForSignIn: false });
});

function onSettled() {
  notice.hidden = !senders.some((sender) => sender.trouble === "offline");
  if (attemptsWithUnsent(student).length < senders.length) location.reload(); // to show what became of them
}

senders.forEach((sender) => sender.send());
