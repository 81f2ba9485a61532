"""Times an installed Faultline from its start until the screen shows the finished example. It needs Xvfb."""

import argparse
import mmap
import os
import statistics
import struct
import subprocess
import tempfile
import time
from pathlib import Path

WIDTH, HEIGHT = 1280, 720
# The sentence's cursor blinks above this line, for ever.
FIRST_STILL_ROW = 70
QUIET_SECONDS = 2


def seconds_until_still(command, environment, screen):
    """Until the last change before the screen stays as it is."""
    header, colors = struct.unpack_from(">I", screen, 0)[0], struct.unpack_from(">I", screen, 76)[0]
    first = header + 12 * colors + 4 * WIDTH * FIRST_STILL_ROW
    empty = seen = screen[first:]
    start = changed = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
        while (seen == empty or time.perf_counter() - changed < QUIET_SECONDS) and program.poll() is None:
            time.sleep(0.02)
            if (now := screen[first:]) != seen:
                seen, changed = now, time.perf_counter()
        if program.poll() is not None:
            raise SystemExit("The program ended by itself.")
        program.kill()
    time.sleep(0.5)
    return changed - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--cold", action="store_true", help="empty the system's disk cache before each run, as root")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
        with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as xvfb:
            try:
                display = f":{xvfb.stdout.readline().strip()}"
                with open(Path(folder) / "Xvfb_screen0", "rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
                times = []
                for run in range(arguments.runs):
                    home = {name: f"{folder}/{run}/{name}" for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME")}
                    if arguments.cold:
                        os.sync()
                        Path("/proc/sys/vm/drop_caches").write_text("3")
                    times.append(
                        seconds_until_still([arguments.program], os.environ | home | {"DISPLAY": display}, screen)
                    )
            finally:
                xvfb.terminate()
    print(f"Median {statistics.median(times):.2f} s, slowest {max(times):.2f} s, of {len(times)} first starts")


if __name__ == "__main__":
    main()
