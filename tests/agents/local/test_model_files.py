from concurrent.futures import ThreadPoolExecutor

import pytest

from agents.local import LocalModelError, State, model_status
from agents.local.model_files import DEFAULT_MODEL, folder_for, model_file, pick_gguf
from agents.local.status import Progress

GGUF = b"GGUF" + bytes(range(256)) * 8000


def fetch(spec):
    return model_file(spec, Progress(folder_for(spec) / "progress"))


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_ready_made_file_is_fetched_once_with_its_size_stated_first(loopback_hub, capsys):
    loopback_hub.repositories["ggml-org/SmolLM3-3B-GGUF"] = {"m-f16.gguf": b"GGUF", "m-Q4_K_M.gguf": GGUF}
    with ThreadPoolExecutor(3) as pool:
        (path,) = set(pool.map(fetch, [""] * 3))
    assert path.read_bytes() == GGUF
    assert capsys.readouterr().err.startswith(f"Downloading the model {DEFAULT_MODEL} (2 MB)")
    loopback_hub.repositories.clear()
    assert fetch("") == path
    assert loopback_hub.downloads == [("m-Q4_K_M.gguf", 0)]


def test_a_mirror_with_only_safetensors_is_converted_and_the_originals_removed(loopback_hub, tiny_model):
    loopback_hub.repositories[DEFAULT_MODEL] = files_in(tiny_model)
    path = fetch("")
    assert path.read_bytes()[:4] == b"GGUF"
    assert not list(path.parent.rglob("*.safetensors"))


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_broken_download_carries_on_in_the_next_run(loopback_hub, honours_ranges):
    loopback_hub.repositories["a/b"] = {"m.gguf": GGUF}
    loopback_hub.stops_at = 1_000_000
    with pytest.raises(LocalModelError, match="carries on where it stopped"):
        fetch("a/b")
    loopback_hub.stops_at, loopback_hub.honours_ranges = None, honours_ranges
    assert fetch("a/b").read_bytes() == GGUF
    assert loopback_hub.downloads[-1] == ("m.gguf", 1_000_000 if honours_ranges else 0)


def test_another_process_sees_how_far_a_download_is():
    folder_for("a/b").mkdir(parents=True)
    progress = Progress(folder_for("a/b") / "progress")
    progress.enter(State.DOWNLOADING)
    progress.advance(500_000_000, 2_000_000_000)
    assert model_status("a/b").message == "Downloading the model, once only: 25% of 2.0 GB."
    progress.enter(State.LOADING)
    assert model_status("a/b").state == State.IDLE


def test_a_damaged_download_is_not_kept(loopback_hub):
    loopback_hub.repositories["a/b"] = {"m.gguf": GGUF}
    loopback_hub.damages = True
    with pytest.raises(LocalModelError, match="damaged"):
        fetch("a/b")
    loopback_hub.damages = False
    assert fetch("a/b").read_bytes() == GGUF


def test_an_unknown_architecture_is_refused_before_its_weights_are_fetched(loopback_hub, tiny_model):
    loopback_hub.repositories["a/b"] = files_in(tiny_model) | {"config.json": b'{"model_type": "bert"}'}
    with pytest.raises(LocalModelError, match=r"bert.*GGUF version"):
        fetch("a/b")
    assert loopback_hub.downloads == [("config.json", 0)]


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("a/missing", "couldn't be fetched: 403"),
        ("a/empty", "neither a GGUF file nor safetensors"),
        ("a/b:Q2_K", "no GGUF file named like “Q2_K”"),
        ("models/missing.gguf", "not a file, a folder or a hub repository"),
        ("../..//x y", "not a file, a folder or a hub repository"),
        (__file__, "not a GGUF model file"),
    ],
)
def test_a_bad_name_is_explained(loopback_hub, spec, message):
    loopback_hub.repositories |= {"a/empty": {"README.md": b"."}, "a/b": {"m.gguf": GGUF}}
    with pytest.raises(LocalModelError, match=message):
        fetch(spec)


def test_a_folder_is_converted_once_and_again_when_its_weights_change(tiny_model):
    path = fetch(str(tiny_model))
    written = path.stat().st_mtime_ns
    assert fetch(str(tiny_model)).stat().st_mtime_ns == written
    weights = tiny_model / "model.safetensors"
    weights.write_bytes(weights.read_bytes()[:-100])
    with pytest.raises(LocalModelError, match="cut short"):
        fetch(str(tiny_model))


PIECES = ["m-q4_0-00001-of-00002.gguf", "m-q4_0-00002-of-00002.gguf"]


@pytest.mark.parametrize(
    ("names", "wanted", "picked"),
    [
        (["m-Q8_0.gguf", "m-Q4_K_M.gguf", "mmproj-Q4_K_M.gguf"], "", ["m-Q4_K_M.gguf"]),
        (["m-Q8_0.gguf", "m-Q4_K_M.gguf"], "q8_0", ["m-Q8_0.gguf"]),
        ([*PIECES, "m-f16.gguf"], "", PIECES),
        ([*PIECES, "m-q4_0.gguf"], "", PIECES),
        (["README.md"], "", []),
    ],
)
def test_the_fastest_file_is_picked(names, wanted, picked):
    assert pick_gguf(names, wanted) == picked
