markers.written = () => ({ share: 0, status: "unmarked" });
