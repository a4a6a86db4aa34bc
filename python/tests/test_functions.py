import html
import inspect
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import scree

EXAMPLES = scree.HOME / "examples"
COMMAND = Path(sys.executable).with_name("scree")


def in_terminal(*arguments):
    return subprocess.run([COMMAND, *arguments], capture_output=True, text=True, check=True).stdout


def test_the_manuals_ten_lines_run():
    lines = re.search(r"```python\n(.*?)```", (scree.HOME / "docs/python.md").read_text(), re.S)[1]
    names = {}
    exec(lines, names)
    assert len(lines.splitlines()) <= 10
    assert names["model"].nbody > 20
    assert 0 < names["data"].xpos[2:, 2].max() < 0.01


def test_each_command_is_a_function_with_all_its_options():
    commands = re.findall(r"(?m)^  ([a-z]+)  ", in_terminal("--help"))
    assert len(commands) > 20
    for name in commands:
        assert "Returns:" in getattr(scree, name).__doc__
    shown = set(re.findall(r"(?m)^ {6}--([a-z-]+)", in_terminal("check", "--help"))) - {"json"}
    taken = {name.replace("_", "-") for name in inspect.signature(scree.check).parameters}
    assert len(shown) > 10 and shown <= taken


def test_a_function_returns_the_commands_json():
    mug = EXAMPLES / "props/mug.usda"
    assert scree.inspect(mug) == json.loads(in_terminal("inspect", mug, "--json"))


def test_values_of_every_kind_reach_the_command():
    pack = scree.generate("wheat", shapes=2, copies=3, moisture_weights={"wet": 1}, fixed=["size", "shape"], out="-é x")
    assert (pack["grains"], pack["moisture"]["wet"]["grains"]) == (6, 6)
    assert "size" in pack["fixed"] and "shape" in pack["fixed"]
    report = scree.check(
        "-é x", suite="pile", engine=["physx"], set={"physx.iterations": 33}, variant={"moisture": "dry"}
    )
    assert [each["settings"]["iterations"] for each in report["results"]] == [33]


def test_paths_start_from_the_present_folder():
    for name in ("one", "two"):
        os.mkdir(name)
        os.chdir(name)
        scree.generate("rice", shapes=1, copies=1)
        assert Path("output/rice/rice.usdc").is_file()


def test_wrong_input_raises_with_screes_message(capsys):
    with pytest.raises(scree.InputError, match=r'"weat".*wheat'):
        scree.generate("weat")
    with pytest.raises(ValueError, match="--shapes"):
        scree.generate("wheat", shapes=0)
    with pytest.raises(TypeError, match="shape"):
        scree.generate("wheat", shape=2)
    with pytest.raises(scree.InputError, match="unknown command"):
        scree.command("nothing")
    assert capsys.readouterr().err == ""


def test_a_failed_check_is_a_result_that_shows_itself():
    report = scree.check(EXAMPLES / "faulty/no_collider.usda", suite="lint")
    assert (report.passed, report.exit_status, report["results"][0]["status"]) == (False, 1, "fail")
    page = html.unescape(re.search(r'srcdoc="([^"]*)"', report._repr_html_())[1])
    assert page == next(Path("output").rglob("report.html")).read_text()
    assert scree.inspect(EXAMPLES / "props/box.usda")._repr_html_() is None


def test_the_shell_runs_more_than_once(capsys):
    for word in ("first", "second"):
        scree.shell(command=f"echo {word}")
        assert word in capsys.readouterr().err


def test_a_type_checker_knows_the_functions():
    Path("use.py").write_text('import scree\nscree.generate("wheat", shapes=5)\nscree.generate("wheat", shapes="5")\n')
    arguments = [sys.executable, "-m", "mypy", "--strict", "--ignore-missing-imports", "use.py"]
    errors = re.findall(r"(?m)^(\S+) error", subprocess.run(arguments, capture_output=True, text=True).stdout)
    assert errors == ["use.py:3:"]


def test_the_walk_on_sand_runs():
    names = {}
    exec("".join(re.findall(r"```python\n(.*?)```", (scree.HOME / "docs/start/train.md").read_text(), re.S)), names)
    sinkages = names["sinkages"]
    assert sinkages["glass_beads"] > sinkages["dune_sand"] > sinkages["crushed_gravel"] > 0.005


def test_the_manuals_labels_join_the_ground_truth():
    scree.generate("railway_ballast", shapes=2, copies=2, cells=16, out="tray")
    scree.render("tray", camera=(0.1, -0.4, 0.6), ids=True, out="view")
    names = {}
    exec(re.search(r"```python\n(.*?)```", (scree.HOME / "docs/make/render.md").read_text(), re.S)[1], names)
    assert set(names["picture"].flat) == {0, *names["masses"].values()}
