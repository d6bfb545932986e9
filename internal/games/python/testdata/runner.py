"""Runs programs under real Python, with carrier.py. It reads and writes one JSON list."""

import contextlib
import io
import json
import sys
import traceback
import warnings

sys.dont_write_bytecode = True
sys.path.insert(0, ".")
import carrier

warnings.simplefilter("ignore")


def run(program, queue):
    printed, delivered, line = io.StringIO(), io.StringIO(), 0

    def deliver(*arguments):
        if len(arguments) == 2 and isinstance(arguments[1], int) and arguments[1] > 2:
            raise ValueError("the level has two goals")
        carrier.deliver(*arguments)

    names = {name: getattr(carrier, name) for name in carrier.__all__}
    names.update(spawner=carrier.queue(queue), deliver=deliver, print=lambda *parts: print(*parts, file=printed))
    try:
        with contextlib.redirect_stdout(delivered):
            exec(compile(program, "pupil", "exec"), names)
    except SyntaxError:
        line = -1
    except Exception:
        line = [frame.lineno for frame in traceback.extract_tb(sys.exc_info()[2]) if frame.filename == "pupil"][-1]
    return {"Printed": printed.getvalue(), "Delivered": delivered.getvalue(), "ErrorLine": line}


json.dump([run(case["Program"], case["Queue"]) for case in json.load(sys.stdin)], sys.stdout)
