from xml.etree import ElementTree

import pytest

from tests.store.samples import FOLDER


@pytest.fixture
def junit(run, tmp_path):
    def check(*arguments):
        path = tmp_path / "reports" / "judge.xml"
        status = run("check", *arguments, "--junit", path).status
        suite = ElementTree.parse(path).find("testsuite")
        cases = {case.get("name"): next(iter(case), None) for case in suite}
        tags = [one.tag for one in cases.values() if one is not None]
        totals = [int(suite.get(key)) for key in ("tests", "failures", "skipped")]
        assert totals == [len(cases), tags.count("failure"), tags.count("skipped")]
        assert status == int("failure" in tags)
        return cases

    return check


def test_each_ruling_is_a_test(junit, run):
    cases = junit("outdated", "uncorrected", "gain")
    assert (cases["outdated"], cases["gain"].tag) == (None, "skipped")
    failure = cases["uncorrected"]
    assert failure.get("message") == "The answer is refuted. It fails, and has no correction."
    assert "FAILED sergeant" in failure.text
    assert failure.text in run("check", "uncorrected").out


def test_a_past_day_fails_nothing(junit):
    assert junit("uncorrected", "--as-of", "1.2")["uncorrected"].tag == "skipped"


def test_with_errata_only_a_flip_fails(junit, errata, prose):
    cases = junit("ray-and-hourglass", "uncorrected", prose, "--errata", errata())
    assert (cases["uncorrected"], cases["prose"].tag) == (None, "skipped")
    assert "The replays part" in cases["ray-and-hourglass"].text


def test_any_text_makes_valid_xml(junit, errata, tmp_path):
    odd = r"<a> & ]]> \e[2J \x01 \uffff \ufffe 審判"
    ruling = tmp_path / "odd.yaml"
    text = (FOLDER / "ray-and-hourglass.yaml").read_text()
    ruling.write_text(text.replace("answer: No.", f'answer: "{odd}" #'), encoding="utf-8")
    [failure] = junit(ruling, "--errata", errata(name='"<\x1b\uffff>"')).values()
    assert r"<a> & ]]> \x1b[2J \x01 \uffff \ufffe 審判" in failure.text


def test_a_report_never_replaces_a_ruling(run, prose):
    before = prose.read_text()
    assert (run("check", "--junit", prose).status, prose.read_text()) == (2, before)


def test_a_report_that_cannot_be_written(run, tmp_path):
    result = run("check", "gain", "--junit", tmp_path)
    assert (result.status, result.out) == (2, "")
    assert "Cannot write the report" in result.err
