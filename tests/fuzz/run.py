"""Fuzzes one parser: `python -m tests.fuzz.run TARGET SECONDS`. It needs Linux and `pip install atheris`.

An input that raises anything but a clear error is written to this folder, once for each kind of fault.
"""

import logging
import sys
import tempfile
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["doppleganger", "stats"]):
    from tests.fuzz import targets

name, seconds = sys.argv[1:]
folder, corpus, faults = Path(tempfile.mkdtemp()), Path(tempfile.mkdtemp()), set()
logging.disable()
for number, sample in enumerate(targets.samples(name, folder)):
    (corpus / str(number)).write_bytes(sample)


def attempt(data):
    try:
        targets.feed(name, data, folder)
    except Exception as error:
        if (fault := (type(error), *traceback.extract_tb(error.__traceback__)[-1][:2])) not in faults:
            faults.add(fault)
            Path(f"fault-{name}-{len(faults)}").write_bytes(data)
            traceback.print_exc(limit=-4)


atheris.Setup(
    [sys.argv[0], str(corpus), f"-max_total_time={seconds}", "-rss_limit_mb=1024", "-timeout=20"], attempt
)
atheris.Fuzz()
