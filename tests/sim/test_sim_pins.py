"""What each board refuses, and the small parts: buttons, lights, piezo and battery."""

from dataclasses import replace

import pytest

from board_sim.boards import BOARDS, Wiring

OLED_BOARDS = [name for name in BOARDS if not BOARDS[name].wiring.lcd]
SHARED = RuntimeError("Internal resource(s) in use")
NO_PULL_UP = RuntimeError("No pull up found on SDA or SCL; check your wiring")


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("pwmio.PWMOut(board.GP4); digitalio.DigitalInOut(pin.GPIO4)", ValueError("GP4 in use")),
        ("digitalio.DigitalInOut(4)", TypeError("pin must be of type Pin, not int")),
        ("busio.UART(board.GP1, board.GP0)", ValueError("Invalid pins")),
        ("busio.UART(board.GP0, board.GP5)", ValueError("Invalid pins")),
        ("busio.UART(board.GP2, board.GP3)", ValueError("Invalid pins")),
        ("busio.UART(board.GP0); busio.UART(board.GP12)", ValueError("UART peripheral in use")),
        ("busio.UART(board.GP0).read(1)", ValueError("No rx pin")),
        ("busio.UART(None, board.GP1).write(b'x')", ValueError("No tx pin")),
        ("busio.I2C(board.GP4, board.GP5)", ValueError("Invalid pins")),
        (
            "board.STEMMA_I2C(); busio.I2C(board.GP1, board.GP0)",
            ValueError("I2C peripheral in use"),
        ),
        ("busio.I2C(board.GP3, board.GP2)", NO_PULL_UP),
        ("board.STEMMA_I2C().scan()", RuntimeError("Function requires lock")),
        ("pwmio.PWMOut(board.GP2); pwmio.PWMOut(board.GP18)", SHARED),
        ("pwmio.PWMOut(board.GP6); pwmio.PWMOut(board.GP7, frequency=38000)", SHARED),
        ("pwmio.PWMOut(board.GP6, variable_frequency=True); pwmio.PWMOut(board.GP7)", SHARED),
        ("pwmio.PWMOut(board.GP6).frequency = 9", AttributeError("Invalid variable_frequency")),
        ("pwmio.PWMOut(board.GP6, frequency=0)", ValueError("Invalid frequency")),
        ("analogio.AnalogIn(board.GP6)", ValueError("Invalid pin")),
        (
            "keypad.Keys([board.GP1] * 2, value_when_pressed=False)",
            TypeError("row_pins contains duplicate pins"),
        ),
    ],
)
def test_a_pico_refuses(boot, source, error):
    assert repr(boot(source).crash) == repr(error)


@pytest.mark.parametrize(
    ("board", "source", "words"),
    [
        ("raspberry_pi_pico2", "busio.UART(board.GP2, board.GP3)", "None"),
        ("raspberry_pi_pico_w", "pwmio.PWMOut(pin.GPIO25)", "GPIO25 in use"),
        ("adafruit_macropad_rp2040", "pwmio.PWMOut(pin.GPIO22)", "OLED_CS in use"),
        ("adafruit_feather_rp2040", "board.GP4", "no attribute 'GP4'"),
        ("adafruit_feather_rp2040", "board.I2C(); busio.UART(board.D24, board.D25)", "None"),
    ],
)
def test_boards_differ(boot, board, source, words):
    assert words in str(boot(source, board=board).crash)


@pytest.mark.parametrize(
    ("wiring", "error"),
    [
        (Wiring(display=None), NO_PULL_UP),
        (Wiring(display_address=0x3D), ValueError("Unable to find I2C Display at 3c")),
        (Wiring(sda=5, scl=4), ValueError("Unable to find I2C Display at 3c")),
    ],
)
def test_a_display_that_is_wired_wrongly_is_not_found(boot, wiring, error):
    assert repr(boot("start_display()", wiring=wiring).crash) == repr(error)


def test_deinit_frees_a_pin_and_ends_its_use(boot):
    source = "old = busio.UART(board.GP0); old.deinit(); busio.UART(board.GP0); old.write(b'x')"
    assert "deinitialized" in str(boot(source).crash)


KEYS = """
keys = keypad.Keys([board.GP10, board.GP14], value_when_pressed=False, max_events=3)
time.sleep(1)
event = keypad.Event()
while keys.events.get_into(event):
    print(event.key_number, event.pressed)
print(keys.events.overflowed)
"""


def test_taps_between_polls_are_queued_up_to_the_limit(boot):
    handheld = boot(KEYS, 100)
    handheld.press("A")
    handheld.press("UP")
    handheld.bench.wait(1000)
    assert handheld.console == "1 True\n1 False\n0 True\nTrue\n"


def test_a_stuck_button_is_seen_and_one_not_fitted_is_not(boot):
    handheld = boot(KEYS, 0, wiring=Wiring(up=None))
    handheld.set_button("A", True)
    handheld.set_button("UP", True)
    handheld.bench.wait(1100)
    assert handheld.console == "1 True\nFalse\n"


@pytest.mark.parametrize("board", OLED_BOARDS)
def test_lights_and_sound_are_logged_until_the_power_goes(boot, board):
    wiring = BOARDS[board].wiring
    source = f"""
    import neopixel
    neopixel.NeoPixel(pin.GPIO{wiring.neopixel}, {wiring.neopixel_count}).fill((1, 2, 3))
    digitalio.DigitalInOut(board.LED).switch_to_output(True)
    piezo = pwmio.PWMOut(pin.GPIO{wiring.piezo}, duty_cycle=0x8000, variable_frequency=True)
    piezo.frequency = 440
    if hasattr(board, "SPEAKER_ENABLE"):
        digitalio.DigitalInOut(board.SPEAKER_ENABLE).switch_to_output(True)
    time.sleep(9)
    """
    handheld = boot(source, board=board)
    assert (handheld.led, handheld.tone_hz, handheld.status_led) == ((1, 2, 3), 440, True)
    handheld.set_power(False)
    assert handheld.led_log[-1] == (1000, (0, 0, 0))
    assert handheld.status_led_log[-1] == (1000, False)
    first_tones = [] if wiring.piezo_enable else [500]
    assert [hertz for _, hertz in handheld.tone_log] == [*first_tones, 440, 0]


@pytest.mark.parametrize("board", [name for name in OLED_BOARDS if BOARDS[name].wiring.battery])
def test_the_battery_is_read_through_its_divider(boot, board):
    handheld = boot("print(analogio.AnalogIn(board.A3).value / 65535 * 3.3)", 0, board=board)
    handheld.battery_volts = 3.6
    handheld.bench.wait(100)
    assert float(handheld.console) * BOARDS[board].wiring.battery_divider == pytest.approx(
        3.6, 1e-3
    )


def test_a_part_on_another_pin_stays_silent(boot):
    wiring = replace(BOARDS["raspberry_pi_pico"].wiring, piezo=19)
    assert boot("pwmio.PWMOut(board.GP18, duty_cycle=99)", wiring=wiring).tone_log == []
