from playwright.sync_api import expect

from fumehood.report import browser as sample_browser
from fumehood.report.html import write_report
from fumehood.runs.folder import load_run
from fumehood.terminal import printable
from support.chromium import PNG, scrolls_sideways
from support.run_folders import HOSTILE, answers, problem, rate, simulated_run, write_run


def open_report(page, *runs):
    path = runs[0].path / "report.html"
    write_report(runs, path)
    page.goto(path.as_uri())


def part(page, name):
    return page.locator(f"#sample [data-part={name}]")


def test_the_page_opens_with_the_answer_loads_nothing_and_fits_a_phone(page, tmp_path):
    runs = [simulated_run(tmp_path / name, problems=3, k=2, model=name * 30) for name in ("one", "two")]
    requested = []
    page.on("request", lambda request: requested.append(request.url.partition(":")[0]))
    open_report(page, *runs)
    passes = [verdict.status == "passed" for verdict in runs[0].verdicts()]
    for text in (f"{sum(passes) / len(passes):.1%}", "95% interval", "one" * 30, "0123456789abcdef"):
        expect(page.locator(".run").first).to_contain_text(text)
    assert page.evaluate("() => [...document.images].map((image) => image.naturalWidth > 0)") == [True] * 5
    assert set(requested) - {"data"} == {"file"}
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 800})
        assert not scrolls_sideways(page)


def test_the_browser_filters_and_shows_a_whole_sample(page, tmp_path):
    failure = {"check": "test_water", "detail": "assert 18.0 == 0.0555", "figure": "ab.png", "output": "hi"}
    rows = [
        *answers("a", "P" * 120, prompt="Write a."),
        *answers("b", "F", reason="syntax"),
        *answers("b", "F", context="none", reply="```return M```", program="return M", **failure),
    ]
    run = write_run(tmp_path / "run", [problem("a"), problem("b")], rows)
    (run.path / "figures").mkdir()
    (run.path / "figures" / "ab.png").write_bytes(PNG)
    rate(run, {"task_id": "b", "context": "none", "rater": "ada", "quality": 1, "comment": "No mass."})
    open_report(page, run)
    expect(part(page, "prompt")).to_have_text("Write a.")
    page.click("#next")
    expect(page.locator("#count")).to_have_text("51–100 of 122")

    page.select_option("[name=status]", "failed")
    expect(page.locator("#list button")).to_have_count(2)
    page.select_option("[name=reason]", "wrong answer")
    expect(part(page, "detail")).to_have_text("test_water\nassert 18.0 == 0.0555")
    expect(part(page, "statement")).to_contain_text("def b(m, M)")
    expect(part(page, "reply")).to_have_text("```return M```")
    expect(part(page, "program")).to_have_text("return M")
    expect(part(page, "ratings")).to_have_text("Rater 1: Is far from correct (easy). No mass.")
    expect(page.locator("#sample img")).to_have_js_property("naturalWidth", 1)

    page.select_option("[name=problem]", "a")
    expect(page.locator("#count")).to_have_text("No sample matches")


def test_text_from_a_run_stays_text(page, tmp_path):
    everywhere = dict.fromkeys(["reply", "detail", "missing", "context", "item", "output"], HOSTILE)
    rows = answers(HOSTILE, "F", reason="invented_api", **everywhere)
    infos = [problem(HOSTILE, (HOSTILE,))]
    run = write_run(tmp_path / "run", infos, rows, model=HOSTILE, settings={HOSTILE: HOSTILE})
    open_report(page, run)
    expect(part(page, "reply")).to_have_text(printable(HOSTILE))
    expect(page.locator(".run h2")).to_have_text(printable(HOSTILE))
    assert page.evaluate("() => window.hacked") is None
    assert page.locator("img[src=x]").count() == 0
    assert b"\x1b" not in (run.path / "report.html").read_bytes()


def test_a_large_run_keeps_its_rare_failures_and_says_what_is_left_out(page, tmp_path, monkeypatch):
    monkeypatch.setattr(sample_browser, "MOST_SAMPLES", 21)
    rows = (
        answers("a", "P" * 50) + answers("a", "P" * 50, context="none") + answers("b", "F", reason="memory")
    )
    open_report(page, write_run(tmp_path / "run", [problem("a"), problem("b")], rows))
    expect(page.locator("#omissions")).to_contain_text("holds 21 of 101 samples and leaves out 80")
    expect(page.locator(".run")).to_contain_text("100 of 101")
    page.select_option("[name=context]", "none")
    expect(page.locator("#list button")).to_have_count(10)
    page.select_option("[name=context]", "")
    page.select_option("[name=reason]", "memory")
    expect(page.locator("#sample h3")).to_have_text("b")


def test_a_run_that_has_only_begun_says_so(page, tmp_path):
    open_report(
        page, write_run(tmp_path / "run", [problem("a")], [{"task_id": "a"}], finished=False, planned=9)
    )
    expect(page.locator(".run")).to_contain_text("Unfinished run: of 9 samples, 1 generated")
    expect(page.locator(".run")).to_contain_text("no score")
    expect(page.locator("#omissions")).to_contain_text("no verdict yet: 1 sample")


def test_a_really_graded_answer_shows_its_failing_check_with_both_values_and_its_figure(
    page, fumehood, tmp_path
):
    folder = tmp_path / "suite" / "moles"
    folder.mkdir(parents=True)
    files = {
        "problem.toml": 'topics = ["genchem"]\ncontext = "matplotlib"\nexpert = true\n',
        "prompt.txt": 'def moles(m, M):\n    """Return the amount in mol."""\n    [insert]\n',
        "solution.py": "def moles(m, M):\n    return m / M\n",
        "driver.py": "import matplotlib.pyplot as plt\n\ndef exhibit():\n    plt.bar([0], [moles(9, 18)])\n",
        "test_checks.py": "def test_water(candidate):\n    assert candidate.moles(9, 18) == 0.5\n",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    (tmp_path / "answers.jsonl").write_text('{"task_id": "moles", "completion": "    return m * M"}\n')
    assert fumehood("grade", "answers.jsonl", "--suite", "suite", "--out", "run").returncode == 0
    open_report(page, load_run(tmp_path / "run"))
    for text in ("test_water", "162", "0.5"):
        expect(part(page, "detail")).to_contain_text(text)
    expect(page.locator("#sample img")).not_to_have_js_property("naturalWidth", 0)
