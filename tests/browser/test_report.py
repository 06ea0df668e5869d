from playwright.sync_api import expect

import mazelab


def test_a_fix_comes_folded_under_the_hint_of_a_function_from_a_cell(lab):
    wrong = mazelab.problem("maze").solution.replace("x + dx[i]", "x + dy[i]")
    lab.new(f"import mazelab\n{wrong}\nmazelab.check(solution)")
    report = lab.run(0).locator(".ml-report")
    expect(report).to_have_count(1)
    expect(report.locator(".ml-fix pre")).to_be_hidden()
    report.get_by_text("A fix that changes 1 line and passes every case").click()
    expect(report.locator(".ml-fix pre")).to_contain_text("ny, nx = y + dy[i], x + dx[i]")
