import sys
from pathlib import Path


def peak_megabytes() -> int | None:
    """The most that this process has held. None on Windows."""
    status = Path("/proc/self/status")
    if status.exists():  # Linux's getrusage would include the parent's peak.
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) // 1024
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak // (1024**2 if sys.platform == "darwin" else 1024)
