from agents.prompt_files import render_prompt


def test_text_goes_in_as_it_is(tmp_path):
    path = tmp_path / "solve.txt"
    path.write_text("Be brief.\n--- user ---\n{% for line in lines %}\n{{ line }}\n{% endfor %}\n{{ n }}\n")
    lines = ['x < 3 & "y" {{ n }}', "--- user ---"]
    prompt = render_prompt(path, lines=lines, n=1200.5)
    assert (prompt.name, prompt.system) == ("solve", "Be brief.")
    assert prompt.text == "\n".join([*lines, "1200.5"])


def test_the_version_follows_the_template_and_its_parts_but_not_the_values(tmp_path):
    def version(folder, rules, **context):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / "rules.txt").write_text(rules)
        (tmp_path / folder / "write.txt").write_text('{% include "rules.txt" %} {{ topic }}')
        return render_prompt(tmp_path / folder / "write.txt", **context).version

    assert version("a", "Be fair.", topic="fractions") == version("b", "Be fair.", topic="rivers")
    assert version("a", "Be fair.") != version("c", "Be kind.")
