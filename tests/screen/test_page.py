"""The page in Chromium. Simulated time stands still, so the countdown runs up to a heartbeat on."""

import re
from importlib.resources import files
from itertools import pairwise

from playwright.async_api import expect

from tests.helpers import bust, enter, start, start_seated

expect.set_options(timeout=20_000)

LEVELS = "100/200, 200/400/400, break 10, 500/1000"
LISTENING = """
let heard = "";
const note = (what) => { heard += what; document.body.dataset.heard = heard; };
OscillatorNode.prototype.start = function () { note(`${this.frequency.value};`); };
OscillatorNode.prototype.stop = () => {};
speechSynthesis.speak = (speech) => note(speech.text);
Element.prototype.requestFullscreen = async () => note("full;");
navigator.wakeLock.request = async () => note("awake;");
"""
SPILLING = """async () => {
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("body *")].filter((node) => {
        const { left, right, bottom } = node.getBoundingClientRect();
        const scrolls = innerWidth <= 600;
        return left < 0 || right > innerWidth + 1 || (!scrolls && bottom > innerHeight + 1);
    }).map((node) => node.outerHTML.slice(0, 80));
}"""
# The text of each name that lies clear of any cut.
LEGIBLE = """(names) => names.map((name) => [...name.children].map(
    (part) => part.scrollWidth > part.clientWidth ? "…" : part.textContent).join(""))"""
SENIOR, JUNIOR = "Maximiliana Featherstonehaugh Sr", "Maximiliana Featherstonehaugh Jr"
# Lets a test add to what the bot sent, to put up at once what a night seldom does.
TAPPING = """
window.EventSource = class extends EventSource {
    constructor(address) {
        super(address);
        const send = (kind, data) => this.dispatchEvent(new MessageEvent(kind, { data }));
        this.addEventListener("state", (event) => {
            if (event.isTrusted) window.sent = JSON.parse(event.data);
        });
        window.tell = (more) => {
            send("state", JSON.stringify({ ...sent, ...more }));
            send("fault");
        };
    }
};
"""
# Each text that is cut, off the page, too small to read or on top of another, once it is drawn.
FAULTS = """async () => {
    await document.fonts.ready;
    await new Promise((drawn) => setTimeout(drawn, 250));
    const faults = [], lines = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const { data, parentElement } = texts.currentNode;
        const size = parseFloat(getComputedStyle(parentElement).fontSize);
        const range = new Range();
        range.selectNode(texts.currentNode);
        for (const { left, right, top, bottom } of data.trim() ? range.getClientRects() : []) {
            // A line's box is taller than its letters.
            const line = { data, left, right, top: top + size / 3, bottom: bottom - size / 4 };
            for (let box = parentElement; box; box = box.parentElement) {
                if (getComputedStyle(box).overflow === "visible" && box !== document.body) continue;
                const edge = box.getBoundingClientRect();
                const past = [edge.left - left, right - edge.right];
                past.push(edge.top - line.top, line.bottom - edge.bottom);
                if (Math.max(...past) > 1) faults.push(`cut: ${data}`);
            }
            if (parentElement.closest(".who") && size < 12) faults.push(`${size}px: ${data}`);
            for (const other of lines) {
                const across = Math.min(right, other.right) - Math.max(left, other.left);
                const down = Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top);
                if (across > 1 && down > 1) faults.push(`${data} on ${other.data}`);
            }
            lines.push(line);
        }
    }
    return faults;
}"""
SIZES = {"TV": (1920, 1080), "tablet": (768, 1024), "phone": (390, 844)}
SIXTEEN = [
    f"{first} {last}"[:16]
    for first in (
        "Bartholomew",
        "Christopher",
        "Maximiliana",
        "Wilhelmina",
        "Muhammad",
        "Gwendolyn",
    )
    for last in ("Hammersmith", "Woodward", "Montgomery", "Oyelaran", "Delacroix")
]
# What came after Chromium 68, by MDN's tables. A grid may have a `grid-gap`.
TOO_NEW = {
    "css": r"(?<![\w-])(min|max|clamp|color-mix|oklch)\(|:(is|where|has)\(|:focus-visible"
    r"|(?<![\w-])((row-|column-)?gap|inset|aspect-ratio|appearance|translate|scale|text-wrap"
    r"|(margin|padding|inset)-(inline|block)[a-z-]*)\s*:|\d([dsl]v[hw]|cq[whib])\b"
    r"|@(container|layer|property)|:\s*(anywhere|clip)\b|@media[^{]*[<>]|&",
    "js": r"\?\.\D|\?\?|\|\|=|&&=|\d_\d|\.#\w|(?m:^(const .* = )?await )"
    r"|\.(flat|flatMap|at|replaceAll|replaceChildren|matchAll|fromEntries|findLast|toSorted"
    r"|toReversed|allSettled|hasOwn|toggleAttribute|timeout)\("
    r"|\b(globalThis|structuredClone|queueMicrotask)\b",
}


async def running(room, page):
    await start(room, 9, buy_in="20")
    await room.run("clock set", levels=LEVELS, close_after=1)
    await room.run("clock start")
    await page.goto(await room.screen_link())
    await expect(page.locator("#level")).to_have_text("Level 1")


async def test_the_clock_keeps_the_bots_time_and_follows_the_night(room, page):
    await page.clock.set_fixed_time("1999-01-01")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    await running(room, page)
    await room.env.advance_time(5 * 60 + 10)
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^14:[45]\d$"))
    await expect(page.locator("#blinds")).to_have_text("100 / 200")
    await expect(page.locator("#next")).to_have_text("Next: 200 / 400, ante 400")
    facts = page.locator("footer")
    await expect(facts).to_contain_text(re.compile(r"Break in34:\d\d Entries close in14:"))
    await bust(room, "Al")
    await expect(facts).to_contain_text("Players left8 of 9Average stack11,250 56 BB")
    await room.env.advance_time(35 * 60)
    await room.run("clock pause")
    await expect(page.locator("#level")).to_have_text("Break · Paused")
    await expect(page.get_by_role("timer")).to_have_text("9:50")
    await expect(page.locator("#status")).to_have_text("Entries closed")
    assert all(url.startswith(f"http://{room.settings.screen}/") for url in asked)


async def test_it_says_when_it_is_out_of_touch_and_outlives_a_restart(room, page):
    await running(room, page)
    await room.env.bot.close()
    await expect(page.locator("#trouble")).to_contain_text("Out of touch")
    await room.restart()
    await bust(room, "Al")
    await expect(page.locator("footer")).to_contain_text("8 of 9")
    await expect(page.locator("#trouble")).to_be_hidden()
    await room.screen_link(new_link=True)
    await expect(page.locator("h1")).to_have_text("This link no longer works")
    await expect(page.locator("footer")).to_be_hidden()


async def test_one_tap_brings_sound_speech_full_screen_and_wakefulness(room, page):
    await page.add_init_script(LISTENING)
    await running(room, page)
    body = page.locator("body")
    await room.run("clock adjust", minutes=-18)
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"^[12]:"))
    assert await body.get_attribute("data-heard") is None
    await page.get_by_role("button", name="Tap for sound").click()
    await expect(body).to_have_attribute("data-heard", re.compile("full;awake;$"))
    await room.env.advance_time(61)
    await expect(body).to_have_attribute("data-heard", re.compile("awake;880;880;"))
    await room.env.advance_time(60)
    spoken = "1047;Level 2. The blinds are 200 and 400, with an ante of 400."
    await expect(body).to_have_attribute("data-heard", re.compile(spoken))


async def test_seating_a_move_and_results_with_names_as_text(room, page):
    name = "<i>Di</i>"
    await start_seated(room, ["Al Bea Cy", f"Eli Fay {name}"], seats=3, mover="last-seat")
    await page.goto(await room.screen_link())
    await expect(page.locator("#board ol")).to_have_text(["1Al2Bea3Cy", f"1Eli2Fay3{name}"])
    await bust(room, "Al", "Bea")
    await expect(page.locator("#moves")).to_contain_text(f"{name}Table 1, ")
    await bust(room, "Cy", "Eli", "Fay")
    await expect(page.locator("#board")).to_contain_text(f"1st{name}")
    await expect(page.locator("#moves")).to_be_hidden()


async def test_two_hundred_players_fit_every_screen(room, page):
    names = [f"Maximiliana Featherstonehaugh {n}" for n in range(200)]
    await start(room, names, buy_in="1000", chips="1000000")
    await room.run("clock set", levels="250000/500000/500000, break 10", minutes=90, close_after=1)
    await page.goto(await room.screen_link())
    for view, paged in (("seating", 2), ("clock", 1)):
        await expect(page.locator("body")).to_have_attribute("data-view", view)
        for width, height in ((1920, 1080), (1024, 768), (820, 1180), (390, 844)):
            await page.set_viewport_size({"width": width, "height": height})
            await expect(page.locator(".dots")).to_have_count(0 if width == 390 else paged)
            assert await page.evaluate(SPILLING) == []
        await room.run("clock start")
    await page.get_by_role("button", name="Seats").click()
    await expect(page.locator("#board li")).to_have_count(200)


async def test_an_empty_sign_up_says_so_once_and_has_no_average(room, page):
    await room.run("tourney create", name="Friday")
    await page.goto(await room.screen_link())
    await expect(page.locator("#board")).to_contain_text("Tap Join")
    await expect(page.get_by_text("Sign-up is open")).to_have_count(1)
    await expect(page.locator("footer")).not_to_contain_text("Average")


async def test_a_deal_and_results_are_labelled_and_keep_long_names_apart(room, page):
    await start(room, ["Al", "Bea", SENIOR, JUNIOR], buy_in="50", bounty="5")
    await room.run("bust", player="Bea", by="Al")
    await room.run("clock start")
    await room.run("tourney close")
    await room.run("deal", amounts=f"Al 40, {SENIOR} 80, {JUNIOR} 60", play_for="20")
    await room.tap("Record: Agreed")
    await page.goto(await room.screen_link())
    await expect(page.locator("#payouts")).to_have_text(
        f"The dealTo play for20{SENIOR}80{JUNIOR}60Al40"
    )
    assert await page.locator("#payouts .long").evaluate_all(LEGIBLE) == ["… Sr", "… Jr"]
    await bust(room, "Al", SENIOR)
    await expect(page.locator(".podium")).to_contain_text("3rdAl45incl. 5 in bounties")
    assert await page.locator(".podium .long").evaluate_all(LEGIBLE) == [JUNIOR, SENIOR]


async def test_a_long_name_is_whole_on_the_move_card(room, page):
    name = SENIOR.replace(" ", "_")
    await start_seated(room, ["Al Bea Cy", f"Eli Fay {name}"], seats=3, mover="last-seat")
    await bust(room, "Al", "Bea")
    await page.goto(await room.screen_link())
    await expect(page.locator("#moves")).to_contain_text(name)
    assert await page.locator("#moves .who").evaluate_all(LEGIBLE) == [name]


async def test_a_long_podium_and_a_full_page_of_results_fit(room, page):
    names = [f"Maximiliana Featherstonehaugh {n}" for n in range(33)]
    await start(room, names, buy_in="100", bounty="10")
    for name in names[1:]:
        await room.run("bust", player=name, by=names[0])
    await page.goto(await room.screen_link())
    await expect(page.locator(".podium")).to_contain_text("in bounties")
    for width, height in ((1920, 1080), (820, 1180), (390, 844)):
        await page.set_viewport_size({"width": width, "height": height})
        await expect(page.locator(".dots")).to_have_count(0 if width == 390 else 1)
        assert await page.evaluate(SPILLING) == []


async def test_no_text_is_covered_or_cut_with_every_banner_up(room, page):
    async def check(view, **more):
        await expect(page.locator("body")).to_have_attribute("data-view", view)
        await page.evaluate("(more) => tell(more)", more)
        await expect(page.locator("#trouble")).to_be_visible()
        for device, (width, height) in SIZES.items():
            await page.set_viewport_size({"width": width, "height": height})
            assert await page.evaluate(FAULTS) == [], f"{view} on a {device}"
            if view != "finished":
                await expect(page.locator("#moves li")).to_have_count(len(more["moves"]))
                await expect(page.locator("#payouts li")).to_have_count(6)
                await expect(page.locator("#news p")).to_have_count(3)

    names = SIXTEEN[:27]
    moves = [{"name": n, "to": "Table 2, seat 9", "from": "from table 3, seat 1"} for n in names]
    moves[2]["from"] = "goes back from table 3 seat 1"
    busy = {
        "call": "Table 1: send the next big blind to table 2",
        "moves": moves[:10],
        "target": names[0],
        "out": [{"name": names[1], "place": "27th", "won": "$1,000"}],
        "bubble": "On the bubble",
        "payouts": [{"label": f"{n}th", "prize": "$1,250"} for n in range(4, 10)],
    }
    deal = {"deal": True, "payouts": [{"label": n, "prize": "$1,250"} for n in names[:6]]}
    await start(room, names, buy_in="100", bounty="10", seats=9)
    await room.run("clock set", levels="1000/2000/2000, 1500/3000/3000, break 10", close_after=2)
    await page.add_init_script(TAPPING)
    await page.goto(await room.screen_link())
    await check("seating", **busy)
    await room.run("clock start")
    await check("clock", **busy)
    await check("clock", **busy | deal | {"moves": moves[:2]})
    await page.get_by_role("button", name="Seats").click()
    await check("seating", **busy)
    await expect(page.locator("#board li")).to_have_count(27)
    for loser, winner in pairwise(names):
        await room.run("bust", player=loser, by=winner)
    await check("finished")


async def test_a_move_hides_nothing_and_stays_dismissed(room, page):
    await start_seated(room, ["Al Bea Cy", "Di Eli Fay", "Gus Hal Ivy"], seats=5, buy_in="20")
    await page.goto(await room.screen_link())
    await expect(page.locator("#payouts")).to_be_visible()
    await enter(room, "tourney add", players="Kit")
    for part in ("#moves", "#payouts", ".tables"):
        await expect(page.locator(part)).to_be_visible()
    await page.get_by_role("button", name="Dismiss").click()
    await room.run("clock start")
    await expect(page.get_by_role("timer")).to_be_visible()
    await expect(page.locator("#moves")).to_be_hidden()
    await enter(room, "tourney add", players="Jo")
    await expect(page.locator("#moves")).to_contain_text("Jo")
    await bust(room, "Al")
    await room.run("undo")
    await expect(page.locator("#moves")).to_contain_text("AlTable 1, seat 1")


async def test_a_long_list_of_moves_still_says_who_goes_back(room, page):
    await start_seated(room, ["Al Bea Cy Jo", "Di Eli Fay Kit", "Gus Hal Ivy Lou"], seats=5)
    await bust(room, "Al", "Di")
    await room.run("undo")
    await page.goto(await room.screen_link())
    notes = page.locator("#moves small:visible")
    await expect(notes).to_have_text(["is back in", "goes back", "goes back", "goes back"])


async def test_the_news_and_the_blinds_follow_the_night_in_the_seats_view(room, page):
    await running(room, page)
    await page.get_by_role("button", name="Seats").click()
    await expect(page.locator(".tables h2")).to_have_text(re.compile(r"Table 1 Button: seat \d"))
    await expect(page.locator("#news")).to_have_text("Buy-in 20")
    await room.env.advance_time(20 * 60)
    await expect(page.locator("footer")).to_contain_text(re.compile("Level 2.*200 / 400 ante 400"))
    await expect(page.locator("#news")).to_be_hidden()
    await bust(room, "Al")
    await expect(page.locator("#news")).to_have_text("Out: Al (9th)")


async def test_an_old_browser_is_told_and_an_iphone_is_promised_no_full_screen(room, page):
    await running(room, page)
    await expect(page.locator("#old")).to_be_hidden()
    await expect(page.locator("#sound")).to_have_text("Tap for sound and full screen")
    await page.add_init_script("""
        Object.defineProperty(navigator, "userAgent", { value: "Web0S Chrome/53.0.2785.34" });
        delete Document.prototype.fullscreenEnabled;
        delete Document.prototype.webkitFullscreenEnabled;
    """)
    await page.reload()
    await expect(page.get_by_text("This browser is too old")).to_be_visible()
    await expect(page.locator("#sound")).to_have_text("Tap for sound")


def test_the_pages_use_nothing_known_to_be_newer_than_chromium_68():
    found = [
        (file.name, match.group())
        for file in (files("bot.screen.web") / "files").iterdir()
        if (pattern := TOO_NEW.get(file.name.rpartition(".")[2]))
        for match in re.finditer(pattern, file.read_text())
    ]
    assert found == []
