"""The setup script, with its slow steps recorded instead of run. CI runs the real ones."""

import pytest

import run


@pytest.fixture
def steps(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text("one")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
    done = []

    def succeeds(*command):
        run.PYTHON.touch()
        done.append(command[2] + ("[test]" if str(command[-1]).endswith("[test]") else ""))
        return True

    monkeypatch.setattr(run, "succeeds", succeeds)
    return done


def test_it_installs_again_only_for_the_tests_or_a_new_pyproject(steps):
    for tests in (False, False, True, False, True):
        run.install(tests=tests)
    assert steps == ["venv", "pip", "compileall", "pip[test]", "compileall"]
    (run.ROOT / "pyproject.toml").write_text("two")
    run.install(tests=False)
    assert steps[5:] == ["pip", "compileall"]


def test_a_failed_setup_says_what_to_do_and_is_tried_again(steps, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(run, "succeeds", lambda *_: False)
        with pytest.raises(SystemExit, match="python3-venv"):
            run.install(tests=False)
    run.install(tests=False)
    assert steps == ["venv", "pip", "compileall"]


def test_an_old_python_is_told_so(monkeypatch):
    monkeypatch.setattr(run, "OLDEST", (99, 0))
    with pytest.raises(SystemExit, match=r"needs Python 99\.0 or later"):
        run.main()
