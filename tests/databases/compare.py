"""compare.py DATABASE [STEP]: each unit, or each STEPth, must read the files that -M lists.

Runs the database's own commands, so it is only for builds that we have configured ourselves.
Prints the differences and then how many units and files were compared.
"""
import json
import os
import re
import shlex
import subprocess
import sys

GENERATED = re.compile(r"/cmake_pch|/Unity/unity_|-unity\d")


def words_of(entry):
    return entry.get("arguments") or shlex.split(entry["command"])


def real(entry, path):
    return os.path.realpath(os.path.join(entry["directory"], path))


def listing_command(entry, precompiled):
    """The entry's command with -M for its outputs, and with headers for precompiled ones."""
    command, words = [], (word for word in words_of(entry) if word != "-Xclang")
    for word in words:
        if word in ("-o", "-MF", "-MT", "-MQ"):
            next(words)
        elif word in ("-include", "-include-pch"):
            name = next(words)
            command += ["-include", precompiled.get(os.path.basename(name).removesuffix(".pch"),
                                                    name.removesuffix(".pch"))]
        elif word not in ("-c", "-MD", "-MMD", "ccache"):
            command.append(word)
    return command + ["-M", "-w"]


def listed(entry, precompiled):
    rule = subprocess.check_output(listing_command(entry, precompiled), cwd=entry["directory"], text=True)
    return {real(entry, path) for path in shlex.split(rule.replace("\\\n", " ").split(":", 1)[1])}


def read_by_us(index, roots):
    command = ["inclmap", "deps", "-", "--system"] + ["--root=" + os.path.relpath(root) for root in roots]
    paths = subprocess.check_output(command, input=index, text=True).splitlines()
    return {os.path.realpath(path) for path in paths} | set(roots)


def main(database, step="1"):
    with open(database, encoding="utf-8") as file:
        entries = [entry for entry in json.load(file) if "cmake_pch" not in entry["file"]]
    precompiled = {os.path.basename(entry["file"]): real(entry, entry["file"]) for entry in entries}
    index = subprocess.check_output(["inclmap", "list", "--detail", "--base", ".", database], text=True)
    files = {}
    for entry in entries:
        files.setdefault(real(entry, entry["file"]), []).append(entry)
    units = total = wrong = 0
    for path, its_entries in list(files.items())[:: int(step)]:
        theirs = set().union(*(listed(entry, precompiled) for entry in its_entries))
        theirs = {name for name in theirs if not GENERATED.search(name)}
        sources = [name for name in theirs if name.endswith((".c", ".cpp"))]
        ours = read_by_us(index, sources if GENERATED.search(path) else [path])
        for name in sorted(ours ^ theirs):
            print(path, "only we read" if name in ours else "we miss", name)
        units, total, wrong = units + 1, total + len(theirs), wrong + len(ours ^ theirs)
    print(units, "units,", total, "files")
    return wrong > 0


sys.exit(main(*sys.argv[1:]))
