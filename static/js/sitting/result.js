// Tells the student when this device still holds answers that came too late. They are kept for a reopening.

import { Outbox } from "./outbox.js";

const notice = document.getElementById("unsent");
const outbox = new Outbox(notice.dataset.outbox);

JSON.parse(notice.dataset.state).saved.forEach((change) => outbox.settle(change));
notice.hidden = !outbox.list().some((change) => change.kind === "answer");
