import doctest
import re
from pathlib import Path

MANUAL = Path(__file__).parents[3] / "docs" / "programmers" / "python.md"


def test_the_manuals_examples_run():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL.read_text("utf-8"), re.S))
    test = doctest.DocTestParser().get_doctest(examples, {}, MANUAL.name, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert failed == 0 and tried > 20
