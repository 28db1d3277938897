// Each function checks its arguments, and hands them to a GameLink.
#include "c/GameLink.h"
#include "c/Structs.h"

#include <utility>

using namespace viewfit;

static_assert(VIEWFIT_LINK_PROTOCOL == protocol::Version);

namespace {

GameLink &linkOf(viewfit_run *run)
{
    Tap *tap = required("run", run).tap(Tap::Slot::Link).get();
    if (!tap)
        throw BadArgument("there is no link; open one first");
    return static_cast<GameLink &>(*tap);
}

void replaceLink(GameRun &game, std::unique_ptr<Tap> link)
{
    const std::unique_ptr<Tap> old = std::exchange(game.tap(Tap::Slot::Link), std::move(link));
    if (old && static_cast<const GameLink &>(*old).hasFakedScreen())
        game.forgetScreen();
}

Hello toHello(const viewfit_hello &given, const GameRun &game)
{
    Hello hello{.name = std::string(toText("name", given.name ? given.name : "", protocol::MaxNameBytes)),
                .engine =
                    std::string(toText("engine", given.engine ? given.engine : "", protocol::MaxNameBytes)),
                .hardware = game.hardware(),
                .canRepeat = given.can_repeat != 0,
                .policy = game.givenPolicy()};
    within("shot_count", static_cast<double>(given.shot_count), 0, protocol::MaxShots);
    for (std::size_t index = 0; index < given.shot_count; ++index) {
        const std::string_view shot =
            toText("shots", (&required("shots", given.shots))[index], protocol::MaxNameBytes);
        if (shot.empty() || std::ranges::count(hello.shots, shot) > 0)
            throw BadArgument("shots: each needs a name of its own");
        hello.shots.emplace_back(shot);
    }
    return hello;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are those of the C header.

viewfit_status viewfit_link_open(viewfit_run *run, const viewfit_hello *hello)
{
    return guarded([&] {
        GameRun &game = required("run", run);
        replaceLink(game,
                    std::make_unique<GameLink>(game, toHello(hello ? whole(*hello) : viewfit_hello{}, game)));
    });
}

viewfit_status viewfit_link_close(viewfit_run *run)
{
    return guarded([&] { replaceLink(required("run", run), nullptr); });
}

viewfit_status viewfit_link_receive(viewfit_run *run, const char *message, size_t size)
{
    return guarded([&] { linkOf(run).receive(toBytes("message", message, size)); });
}

viewfit_status viewfit_link_take(viewfit_run *run, const char **message, size_t *size)
{
    return guarded([&] {
        required("message", message);
        required("size", size);
        const std::string &text = linkOf(run).take();
        *message = text.c_str();
        *size = text.size();
    });
}

viewfit_status viewfit_link_pictured(viewfit_run *run)
{
    return guarded([&] {
        GameLink &link = linkOf(run);
        run->decision();
        link.pictured();
    });
}

viewfit_status viewfit_link_wishes(const viewfit_run *run, viewfit_wishes *wishes)
{
    return guarded([&] {
        const auto *link = static_cast<const GameLink *>(required("run", run).tap(Tap::Slot::Link));
        fill(required("wishes", wishes), link ? link->wishes() : viewfit_wishes{.repeats = 1});
    });
}

// NOLINTEND(readability-identifier-naming)
