"""The child process that runs llama.cpp's server. It imports nothing of the project's.

Its settings arrive as one line on standard input, so the key shows in no process list. It prints its
address when the model is loaded, and ends when standard input closes, which happens however the parent dies.
"""

import json
import os
import sys
import threading
from typing import Any

FEW_THREADS, SHORT_BATCH = 4, 32


def start(settings: dict[str, Any]) -> Any:
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = settings["model"]
    params.hostnames = [settings["host"]]
    params.port = settings["port"]
    params.api_keys = [settings["key"]]
    params.ui = False
    params.endpoint_slots = False
    params.cors_origins = ""
    params.cors_origins_explicit = True
    params.cors_credentials = False
    params.verbosity = 1
    params.warmup = False
    params.fit_params = False
    # Weights are repacked for the processor as they load; a mapped file would hold them a second time.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = settings["threads"]
    if settings["threads"] <= FEW_THREADS:
        # The server notices a new request or a hang-up only between batches.
        params.n_batch = params.n_ubatch = SHORT_BATCH
    params.n_parallel = settings["slots"]
    params.n_ctx = settings["context"]
    params.kv_unified = True  # the slots share the context, so one long prompt may take it all
    # A prompt that loses its slot is kept in memory, so that its source needn't be read again.
    params.cache_ram_mib = settings["prompt_cache_mb"]
    params.cache_idle_slots = False
    params.chat_template = settings["template"]
    params.enable_reasoning = 0
    params.default_template_kwargs = {"enable_thinking": "false"}
    return xllamacpp.Server(params)


def end_with_parent() -> None:
    sys.stdin.read()
    os._exit(0)


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(19)  # saving a student's answer goes before any model call
    settings = json.loads(sys.stdin.readline())
    reply = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # llama.cpp's own output belongs in the log
    watch = threading.Thread(target=end_with_parent, daemon=True)
    watch.start()
    server = start(settings)
    reply.write(f"{server.listening_address}\n")
    reply.flush()
    watch.join()


if __name__ == "__main__":
    main()
