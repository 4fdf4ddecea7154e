"""The boards that can be simulated, and how a handheld is soldered to each."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

GPIO_COUNT = 30
RADIO_PINS = 100  # A Pico W's radio has three pins of its own, numbered from here.


@dataclass(frozen=True)
class Panel:
    """A colour LCD on SPI. Sizes are in its own pixels, as the player holds it."""

    width: int
    height: int
    picture: tuple[int, int, int]  # The width and height that the game should draw, and its scale.
    bus: tuple[int, int, int, int, int]  # Clock, data, command, chip select and reset.
    backlight: int | None
    rotation: int = 0  # What the firmware has to turn the picture by.
    column: int = 0  # Where the panel starts in its controller's memory.
    row: int = 0
    inverts: bool = False


@dataclass(frozen=True)
class Wiring:
    """The GPIO that each part is soldered to; None is a part that is not fitted.

    The defaults are the reference handheld. Vary a board's with `dataclasses.replace`.
    """

    display: Literal["ssd1306", "sh1106"] | None = "ssd1306"
    display_address: int = 0x3C
    lcd: Panel | None = None
    sda: int | None = 4
    scl: int | None = 5
    up: int | None = 10
    down: int | None = 11
    left: int | None = 12
    right: int | None = 13
    a: int | None = 14
    b: int | None = 15
    neopixel: int | None = 16
    neopixel_count: int = 1
    rgb_led: tuple[int, int, int] | None = None
    rgb_led_inverted: bool = False
    piezo: int | None = 18
    i2s: tuple[int, int, int] | None = None  # Bit clock, word select and data.
    piezo_enable: int | None = None
    cable_tx: int | None = 0
    cable_rx: int | None = 1
    ir_tx: int | None = 8
    ir_rx: int | None = 9
    ir_carrier: int | None = 6
    battery: int | None = 29
    battery_divider: float = 3


@dataclass(frozen=True)
class Board:
    """What CircuitPython's build for a board knows about it."""

    name: str
    mcu: str
    pins: Mapping[str, int]  # The names in `board`; a pin goes by its first.
    i2c: tuple[int, int] | None = None  # SCL and SDA of `board.STEMMA_I2C()`.
    wiring: Wiring = field(default_factory=Wiring)
    reserved: tuple[int, ...] = ()  # Pins that the firmware holds for itself.
    has_display: bool = False
    plugs_onto: str | None = None  # For a hat, the board whose firmware runs.


def _pico(name: str, mcu: str, *, radio: bool) -> Board:
    pins = {f"GP{gpio}": gpio for gpio in range(23)}
    if radio:
        pins |= {"LED": RADIO_PINS, "SMPS_MODE": RADIO_PINS + 1, "VBUS_SENSE": RADIO_PINS + 2}
    else:
        pins |= {"SMPS_MODE": 23, "GP23": 23, "VBUS_SENSE": 24, "GP24": 24, "LED": 25, "GP25": 25}
    for channel, gpio in enumerate((26, 27, 28)):
        pins |= {f"GP{gpio}_A{channel}": gpio, f"GP{gpio}": gpio, f"A{channel}": gpio}
    pins |= {"A3": 29, "VOLTAGE_MONITOR": 29}
    return Board(name, mcu, pins, i2c=(5, 4), reserved=(23, 24, 25, 29) if radio else ())


_PICO = _pico("Raspberry Pi Pico", "rp2040", radio=False)

# fmt: off
_FEATHER = Board(
    "Adafruit Feather RP2040",
    "rp2040",
    dict(
        A0=26, A1=27, A2=28, A3=29, D24=24, D25=25, SCK=18, MOSI=19, MISO=20, D0=1, RX=1, D1=0,
        TX=0, D4=6, SDA=2, SCL=3, D5=7, D6=8, D9=9, D10=10, D11=11, D12=12, LED=13, D13=13,
        BUTTON=4, BOOT=4, NEOPIXEL=16,
    ),
    i2c=(3, 2),
    wiring=Wiring(
        sda=2, scl=3, up=7, down=8, left=9, right=10, a=11, b=12, ir_tx=24, ir_rx=25,
        battery_divider=2,
    ),
)

_MACROPAD = Board(
    "Adafruit Macropad RP2040",
    "rp2040",
    {f"KEY{key}": key for key in range(1, 13)} | dict(
        LED=13, SPEAKER_ENABLE=14, SPEAKER=16, ENCODER_SWITCH=0, BUTTON=0, ENCODER_A=17, ROTA=17,
        ENCODER_B=18, ROTB=18, NEOPIXEL=19, SDA=20, SCL=21, OLED_CS=22, OLED_RESET=23, OLED_DC=24,
        SCK=26, MOSI=27, MISO=28,
    ),
    i2c=(21, 20),
    wiring=Wiring(
        display="sh1106", sda=None, scl=None, up=2, left=4, down=5, right=6, b=10, a=12,
        neopixel=19, neopixel_count=12, piezo=16, piezo_enable=14, cable_tx=20, cable_rx=21,
        ir_tx=None, ir_rx=None, ir_carrier=None, battery=None,
    ),
    has_display=True,
)

# What the boards with a colour screen start from.
_BARE = Wiring(
    display=None, sda=None, scl=None, neopixel=None, piezo=None,
    ir_tx=None, ir_rx=None, ir_carrier=None,
)

_PICOSYSTEM = Board(
    "Pimoroni PicoSystem",
    "rp2040",
    dict(
        TX=0, GP0=0, RX=1, GP1=1, VBUS_DETECT=2, LCD_RESET=4, LCD_CS=5, LCD_SCLK=6, LCD_MOSI=7,
        LCD_VSYNC=8, LCD_DC=9, AUDIO=11, BACKLIGHT=12, LED_G=13, LED_R=14, LED_B=15, SW_Y=16,
        SW_X=17, SW_A=18, SW_B=19, SW_DOWN=20, SW_RIGHT=21, SW_LEFT=22, SW_UP=23, CHARGE_STAT=24,
        BAT_SENSE=26,
    ),
    wiring=replace(
        _BARE, lcd=Panel(240, 240, (120, 120, 2), (6, 7, 9, 5, 4), 12),
        up=23, down=20, left=22, right=21,
        a=18, b=19, rgb_led=(14, 13, 15), piezo=11, battery=26,
    ),
    has_display=True,
)

_THUMBY_COLOR = Board(
    "TinyCircuits Thumby Color",
    "rp2350a",
    dict(
        BUTTON_UP=1, BUTTON_LEFT=0, BUTTON_DOWN=3, BUTTON_RIGHT=2, BUTTON_A=21, BUTTON_B=25,
        BUTTON_BUMPER_LEFT=6, BUTTON_BUMPER_RIGHT=22, BUTTON_MENU=26, LED_R=11, LED_G=10, LED_B=12,
        RUMBLE=5, SPEAKER=23, SPEAKER_ENABLE=20, LCD_CS=17, LCD_DC=16, LCD_RESET=4, LCD_BACKLIGHT=7,
        LCD_SCK=18, LCD_MOSI=19, SDA=8, SCL=9, CHARGE_STAT=24, VOLTAGE_MONITOR=29,
    ),
    wiring=replace(
        _BARE, lcd=Panel(128, 128, (128, 128, 1), (18, 19, 16, 17, 4), 7),
        up=1, down=3, left=0, right=2,
        a=21, b=25, rgb_led=(11, 10, 12), rgb_led_inverted=True, piezo=23, piezo_enable=20,
        cable_tx=None, cable_rx=None, battery_divider=2,
    ),
    has_display=True,
)

_SPRIG = Board(
    "Hack Club Sprig",
    "rp2040",
    {**_PICO.pins} | dict(
        BLUE_LED=4, BUTTON_W=5, BUTTON_A=6, BUTTON_S=7, BUTTON_D=8, AUDIO_DIN=9, AUDIO_BCLK=10,
        AUDIO_LRCLK=11, BUTTON_I=12, BUTTON_J=13, BUTTON_K=14, BUTTON_L=15, WHITE_LED=28,
    ),
    wiring=replace(
        _BARE, lcd=Panel(160, 128, (160, 128, 1), (18, 19, 22, 20, 26), 17, rotation=270),
        up=5, down=7,
        left=6, right=8, a=15, b=14, i2s=(10, 11, 9),
    ),
    has_display=True,
)

_PICOPAD = Board(
    "Pajenicko PicoPad",
    "rp2040",
    {f"GP{gpio}": gpio for gpio in (*range(23), 26, 27, 28)} | dict(
        D0=26, D1=14, D2=1, D3=0, D4=27, D5=28, AUDIO=15, LED=22, SW_X=9, SW_Y=8, SW_A=7, SW_B=6,
        SW_DOWN=5, SW_RIGHT=2, SW_LEFT=3, SW_UP=4, BAT_SENSE=29, TX=0, RX=1,
    ),
    wiring=replace(
        _BARE, lcd=Panel(320, 240, (160, 120, 2), (18, 19, 17, 21, 20), 16),
        up=4, down=5, left=3, right=2,
        a=7, b=6, piezo=15,
    ),
    reserved=(23, 24, 25, 29),
    has_display=True,
)

_UGAME22 = Board(
    "uGame22",
    "rp2040",
    dict(
        TFT_RST=1, TFT_SCK=2, TFT_MOSI=3, TFT_DC=4, TFT_CS=5, BUTTON_Z=0, BUTTON_X=6, BUTTON_DOWN=7,
        BUTTON_O=8, BUTTON_RIGHT=9, BUTTON_UP=10, BUTTON_LEFT=11, GAIN=22, I2S_DIN=23, I2S_BCLK=24,
        I2S_LRCLK=25, SDA=14, SCL=15,
    ),
    wiring=replace(
        _BARE, lcd=Panel(320, 240, (160, 120, 2), (2, 3, 4, 5, 1), None),
        up=10, down=7, left=11, right=9,
        a=8, b=6, i2s=(24, 25, 23), cable_tx=None, cable_rx=None, battery=None,
    ),
    has_display=True,
)
# fmt: on


def _waveshare(height: int, column: int, row: int) -> Board:
    picture = (120, 120, 2) if height == 240 else (160, 128, 1)
    panel = Panel(
        240, height, picture, (10, 11, 8, 9, 12), 13, column=column, row=row, inverts=True
    )
    wiring = replace(_BARE, lcd=panel, up=2, down=18, left=16, right=20, a=15, b=17)
    return replace(_PICO, wiring=wiring, plugs_onto="raspberry_pi_pico")


BOARDS = {
    "raspberry_pi_pico": _PICO,
    "raspberry_pi_pico_w": _pico("Raspberry Pi Pico W", "rp2040", radio=True),
    "raspberry_pi_pico2": _pico("Raspberry Pi Pico 2", "rp2350a", radio=False),
    "raspberry_pi_pico2_w": _pico("Raspberry Pi Pico 2 W", "rp2350a", radio=True),
    "adafruit_feather_rp2040": _FEATHER,
    "adafruit_macropad_rp2040": _MACROPAD,
    "pimoroni_picosystem": _PICOSYSTEM,
    "tinycircuits_thumby_color": _THUMBY_COLOR,
    "hack_club_sprig": _SPRIG,
    "pajenicko_picopad": _PICOPAD,
    "ugame22": _UGAME22,
    "waveshare_pico_lcd_1_3": _waveshare(240, 0, 0),
    "waveshare_pico_lcd_1_14": _waveshare(135, 40, 53),
}
