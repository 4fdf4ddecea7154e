"""The game in each language. The monkey also reads every screen that it meets in them all."""

import random
import re
import shutil
from types import SimpleNamespace

import pytest

from board_sim.bench import SimBench
from pocketfleet import assets, words
from pocketfleet.catalogue import Catalogue, codes
from pocketfleet.gfx.canvas import Strip
from pocketfleet.rules.codec import encode_seats
from pocketfleet.rules.names import in_latin, name_bytes, name_from
from pocketfleet.rules.setup import Seat
from pocketfleet.store.roster import Roster
from pocketfleet.variants.missions.mission import Mission, mission_rows
from pocketfleet_tools import cli
from pocketfleet_tools.languages import command
from pocketfleet_tools.languages.compiling import compile_catalogue
from pocketfleet_tools.languages.extracting import template
from pocketfleet_tools.pilot import Pilot
from support import campaign
from support.game import QUICK, link_lineup, nearly_won, printed, resign, saved_match, step_until

OTHERS = codes()[1:]
FONT = Strip(assets.FOLDER + "font.bin", SimpleNamespace(new_bitmap=lambda *_: bytearray(1)))
RUSSIAN = {"LANGUAGE": "ru"}


@pytest.fixture(scope="module")
def texts():
    return template()


@pytest.fixture(params=OTHERS)
def language(request):
    words.in_use.append(Catalogue(request.param))
    yield request.param
    words.in_use.pop().close()


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_is_whole_and_compiled(texts, code):
    catalogue = command.read(command.FOLDER / f"{code}.po", texts)
    assert command.untranslated(catalogue) == []
    with open(f"{assets.FOLDER}words/{code}.bin", "rb") as compiled:
        assert compiled.read() == compile_catalogue(catalogue), "run `pocketfleet words`"


def test_the_data_fit_the_oled(language):
    wide = []
    for row in mission_rows():
        mission = Mission(row)
        fog = words.say("Foe {percent}% blind", percent=mission.fog) if mission.fog else ""
        wide += [line for line in mission.briefing if FONT.width(line) > 128]
        wide += [goal for goal, _ in mission.goals(0) if FONT.width(goal) > 118]
        wide += [mission.name] * (FONT.width(f"{mission.name}  {fog}") > 128)
    for first, *others in assets.table("remarks"):
        remarks = map(words.say, (first.split(": ", 1)[1], *others))
        wide += [remark for remark in remarks if FONT.wrap(remark, 92)[2:]]
    for name, _, how in assets.table("medals"):
        wide += [
            text for text, most in ((name, 92), (how, 128)) if FONT.width(words.say(text)) > most
        ]
    for (line,) in assets.table("rules"):
        text, is_house_rule = words.say(line.split(": ", 1)[1]), line[0] == "+"
        wide += [text] * (len(FONT.wrap(text, 128 if is_house_rule else 62)) > 3 - is_house_rule)
    assert wide == []


def test_a_short_sentence_stays_short(language, texts):
    """A question has three lines, and a title or a row has one."""
    fields = dict.fromkeys(re.findall(r"{(\w+)}", " ".join(str(each.id) for each in texts)), "Anna")
    long = []
    for english in [each.id for each in texts if each.id and isinstance(each.id, str)]:
        before, after = (
            len(FONT.wrap(t.format(**fields), 128)) for t in (english, words.say(english))
        )
        is_line = before == 1 and not english.endswith((".", "!", "?"))
        if english not in HELP and after > (1 if is_line else max(3, before + (before > 2))):
            long.append(words.say(english))
    assert long == []


HELP = [line.split(": ", 1)[1] for (line,) in assets.table("help")]


def test_russian_has_three_plurals():
    catalogue = Catalogue("ru")
    forms = [catalogue.find("{count} turn", count)[8:] for count in (1, 2, 5, 11, 21, 112, 622)]
    assert forms == ["ход", "хода", "ходов", "ходов", "ход", "ходов", "хода"]
    assert catalogue.find("No such text") == ""
    catalogue.close()


def test_the_language_is_found_by_its_globe_and_remembered(switch_on):
    pilot = switch_on()
    pilot.start()
    pilot.choose("@")
    pilot.press("LEFT")
    assert pilot.sees("Русский") and pilot.sees("Настройки")
    pilot.handheld.power_cycle()
    pilot.await_text("[Начать")
    pilot.press("A")
    pilot.choose("@", "@")
    assert pilot.sees("English") and pilot.sees("Settings")


def test_english_loads_no_catalogue(switch_on, on_load):
    loaded = []
    on_load.append(lambda module: loaded.append(module.__name__))
    pilot = switch_on(nearly_won(), size=8)
    pilot.start()
    pilot.choose("Continue")
    pilot.call("C5")
    pilot.await_result()
    assert not {"pocketfleet.catalogue", "pocketfleet.gfx.alphabets"} & set(loaded)


def test_no_english_is_left_on_a_russian_handheld(switch_on, proof):
    names = ("Маша", "Captain")
    images = [None, nearly_won(names), saved_match("quick weapons", names, [QUICK] * 2, "A7 H8")]
    images += [saved_match("family", (*names, "Петя on paper")), link_lineup("quick", "Маша")]
    for seed, image in enumerate(images * 2):
        handheld, chance = switch_on(image, settings=RUSSIAN).handheld, random.Random(seed)
        for _ in range(120):
            handheld.press(chance.choice(["A", "A", "A", "B", "DOWN", "DOWN", "RIGHT"]), 20, 150)
        handheld.bench.close()
    english = {text for text in proof.texts if re.search("[a-z]{3}", text)}
    assert len(proof.texts) > 200 and english <= {"Pocket Fleet"}


def test_a_cyrillic_name_is_spelt_and_saved_whole(switch_on):
    pilot = switch_on(settings=RUSSIAN)
    pilot.await_text("[Начать")
    pilot.press("A")
    pilot.choose("Игроки", "Ввести")
    for letters in ("П", "Е", "@", "Т", "Р", "ОК"):
        key = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ@О".rindex(letters[0])
        pilot.press(*["RIGHT"] * key, "A", *["LEFT"] * key * (letters != "ОК"))
    assert Roster(campaign.saved(pilot)).players[0].name == "Пëтр"


def test_the_console_stays_english_and_the_link_latin(switch_on):
    pilot = switch_on(nearly_won(("Щукарь", "Cadet")), size=8, settings=RUSSIAN)
    pilot.await_text("[Начать")
    pilot.press("A", "A")
    pilot.await_text("Твой ход")
    pilot.press(*pilot.way_to("C5"), "A")
    assert printed(pilot) == ["Щукарь C5: sunk Cadet submarine", "winner Щукарь"]
    assert name_from(name_bytes("Щукарь")) == "Щукарь" and in_latin("Щукарь") == "Shchukar"
    assert encode_seats([Seat("Маша")], 2)[2:] == encode_seats([Seat("Маша")], 1)[1:] == b"Masha"


def test_an_unknown_language_in_the_settings_is_named(switch_on):
    pilot = switch_on(settings={"LANGUAGE": "tlh"})
    pilot.await_text("Check the wiring")
    assert "must be one of de, en, es, fr, ru" in pilot.handheld.console


@pytest.mark.parametrize(
    ("translation", "cause"),
    [
        ("{nome} zielt", "there is no field {nome}"),
        ("{name zielt", "expected '}'"),
        ("{name}\\nzielt", "as many lines"),
        ("{name} μ", "the font has no 'μ'"),
        ('"\nnonsense', "de.po"),
    ],
)
def test_a_faulty_translation_is_refused(tmp_path, monkeypatch, capsys, texts, translation, cause):
    source = shutil.copy(command.FOLDER / "de.po", tmp_path / "de.po")
    source.write_text(source.read_text("utf-8").replace("{name} zielt", translation), "utf-8")
    monkeypatch.setattr(command, "FOLDER", tmp_path)
    monkeypatch.setattr(command, "template", lambda: texts)
    assert cli.main(["words"]) == 2
    assert cause in capsys.readouterr().err


def test_the_commands_take_a_language(tmp_path, capsys):
    assert cli.main(["deploy", str(tmp_path / "board"), "--source", "--language", "DE"]) == 0
    with SimBench(lib=tmp_path / "board/lib") as bench:
        pilot = Pilot(bench.handhelds[0])
        pilot.start()
        assert pilot.sees("Neues Spiel")
    assert cli.main(["play", "--language", "fr", "--screenshot", str(tmp_path / "fr.png")]) == 0
    assert cli.main(["play", "--screenshot", str(tmp_path / "en.png")]) == 0
    assert (tmp_path / "fr.png").read_bytes() != (tmp_path / "en.png").read_bytes()
    for command_line in (["play"], ["web", str(tmp_path)], ["deploy", str(tmp_path)]):
        with pytest.raises(SystemExit, match="2"):
            cli.main([*command_line, "--language", "tlh"])
        assert re.search("en.*de.*es.*fr.*ru", capsys.readouterr().err)


def test_russian_plays_english_over_a_link(table):
    saves = link_lineup("quick", "Dad"), link_lineup("quick", "Маша")
    host, guest = table(*saves, link="cable", size=8)
    guest.start()
    guest.choose("@")
    guest.press("LEFT", "B")
    guest.choose("Игра по связи")
    host.start()
    host.choose("Link handhelds", "Host a match", "Open the lobby")
    guest.await_text("Dad: блиц")
    guest.choose("Dad: блиц")
    host.await_text("Masha")
    host.press("A")
    guest.await_text("Готово")
    guest.press("A")
    step_until([host], lambda: host.sees("]Menu") and not host.sees("Loading"))
    resign(host)
    guest.await_text("проверен", 60_000)
    assert printed(guest)[-1] == printed(host)[-1] == "winner Masha"
