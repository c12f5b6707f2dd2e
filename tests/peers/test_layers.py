"""What CMake's targets cannot enforce, since all headers share one include path."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
SOURCES = {
    str(path.relative_to(ROOT)).removeprefix("core/"): re.findall(
        r'^#include ["<](.*)[">]', path.read_text(), flags=re.MULTILINE
    )
    for folder in ("app", "core", "ui")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".h", ".cpp")
}


def reached_from(source: str) -> set[str]:
    found: set[str] = set()
    waiting = list(SOURCES[source])
    while waiting:
        if (header := waiting.pop()) not in found:
            found.add(header)
            waiting += SOURCES.get(header, [])
    return found


def test_the_window_includes_no_json_header() -> None:
    window = [source for source in SOURCES if source.startswith("ui/")]
    assert len(window) > 50
    for source in window:
        assert not {h for h in reached_from(source) if "json" in h or h == "base/fields.h"}, source


def test_only_the_platform_makes_system_calls() -> None:
    system = re.compile(r"sys/|(unistd|fcntl|malloc|pthread|signal)\.h|csignal|QProcess")
    users = {source for source, headers in SOURCES.items() if any(map(system.match, headers))}
    assert users and all(source.startswith("base/platform/") for source in users), users


def test_a_layer_includes_only_those_below_it() -> None:
    kernels = dict.fromkeys(("io", "morphology", "generator", "well"), 1)
    height = {"base": 0, "flow": 2, "study": 3, "project": 4, "operations": 5, "ui": 6, "app": 7}
    height |= kernels
    for source, headers in SOURCES.items():
        own = source.split("/")[0]
        for other in {header.split("/")[0] for header in headers if header in SOURCES} - {own}:
            assert height[other] < height[own], (source, other)
        assert height[own] > 5 or not any(header.startswith("Q") for header in headers), source
