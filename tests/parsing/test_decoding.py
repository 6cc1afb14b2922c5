import pytest

from bot.decoding import decoded


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("name", ["Zoë", "Núñez", "Al £20", "Seán €5"])
@pytest.mark.parametrize("plain_rows", [0, 15_000])
def test_a_few_accents_come_through_wherever_they_stand(name, encoding, plain_rows):
    text = "date,player,place\n" + "2026-01-02,Bob,1\n" * plain_rows + f"2026-01-09,{name},1\n" * 9
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("names", "encoding"), [("Анна Ольга Сергей", "cp1251"), ("张伟 王芳 李娜", "gb18030")]
)
def test_other_scripts_are_read(names, encoding):
    text = "\n".join(f"{name},{place}" for place, name in enumerate(names.split(), 1))
    assert decoded(text.encode(encoding)) == text
