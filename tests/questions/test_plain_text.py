import pytest

from twokeys.authoring.questions.plain_text import from_html, has_picture


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>One\n  line</p><p>Two<br>three</p>", "One line\nTwo\nthree"),
        ("x<sup>2</sup> + H<sub>2</sub>O, 10<sup>&minus;3</sup>", "x² + H₂O, 10⁻³"),
        ("e<sup>2x</sup>, a<sub>n</sub>, the 4<sup>th</sup>", "e^(2x), a_n, the 4th"),
        (
            "Pick:<ul><li>a<ol start='3'><li>b</li><li><p>c</p></li></ol></li></ul>",
            "Pick:\n• a\n  3. b\n  4. c",
        ),
        ("<table><tr><th>x</th><th>y</th></tr><tr><td>1</td><td>2</td></tr></table>", "x | y\n1 | 2"),
        ("<p>Run</p><pre>if a:\n    b()</pre>", "Run\nif a:\n    b()"),
        ("<p>Hi<script>alert('<b>')</script><style>p{}</style><!-- x --><o:p></o:p></p>", "Hi"),
        ('<a href="x>y" onclick=go()>Fish</a>&nbsp;&amp; &lt;b&gt;', "Fish & <b>"),
        ("<p>If a<b and c>d, is List<String> < 2?</p>", "If a<b and c>d, is List<String> < 2?"),
        ('<p>See <img src="m.png" alt="a map"></p>', "See [a map]"),
    ],
)
@pytest.mark.parametrize("declared", [True, False])
def test_html_becomes_readable_text(html, text, declared):
    assert from_html(html, declared=declared) == text


@pytest.mark.parametrize(
    "typed", ["2*3*4", "a < b", "x<y", "a<b>c", "What does <p> do?", "<br>", "?a=1&copy=2", "if a:\n    b()"]
)
def test_typed_text_stays_as_typed(typed):
    assert from_html(typed) == typed


def test_a_picture_is_noticed_but_a_question_about_its_tag_is_not():
    assert has_picture("Name it: <IMG SRC=a.png>")
    assert not has_picture("What does <img> do?")


@pytest.mark.parametrize("piece", ["<a x='", "<!--", "<sup>x", "<ul><li>", '<a x="<a x=\'" ', "<td>", "&#"])
def test_a_long_run_of_unfinished_html_is_got_through(piece):
    assert from_html("<p>Start</p>" + piece * 20_000 + "</sup>" * 20_000).startswith("Start")
