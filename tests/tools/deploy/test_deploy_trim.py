"""What small drives go without."""

from pocketfleet_tools.deploy.files import collect
from pocketfleet_tools.deploy.trim import for_drive

MB = 1 << 20


def left_out(*arguments):
    files = collect()
    gone = files.keys() - for_drive(files, *arguments)[0].keys()
    return {name.rpartition("/")[2] for name in gone}


def test_only_what_does_not_fit_is_left_out():
    others = {"de.bin", "es.bin", "fr.bin"}
    assert left_out(MB, "ru", False) == left_out(3 * MB, "ru", True) == set()
    assert left_out(MB // 2, "ru", False) == left_out(MB, "ru", True) == others
    assert left_out(MB, None, True) == others | {"ru.bin"}
