#include "ui/compare/WallView.h"

#include "formats/documents/Project.h"
#include "ui/frame/Cards.h"
#include "ui/shell/Texts.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

QString slotOf(const QString &id)
{
    return u"wall" + QString::fromLatin1(id.toUtf8().toHex());
}

/// No tile is shown larger, and sixteen whole buffers could take a gigabyte.
Still shrunk(Still still)
{
    constexpr QSize Largest(1600, 1200);
    if (!QRect({}, Largest).contains(still.picture.rect()))
        still.picture =
            still.picture.scaled(still.picture.size().scaled(Largest, Qt::KeepAspectRatio).expandedTo({1, 1}),
                                 Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return still;
}

} // namespace

WallView::WallView(Stills &stills, const ScreenLibrary &library, CameraControls &view)
    : m_stills(stills), m_library(library), m_view(view)
{
    connect(&stills, &Stills::outdated, this, &WallView::refresh);
    connect(&library, &ScreenLibrary::changed, this, &WallView::chosenChanged);
    connect(this, &WallView::chosenChanged, this, &WallView::refresh);
    setChosen(Project{}.wall);
}

QStringList WallView::chosen() const
{
    QStringList known = m_chosen;
    known.removeIf([this](const QString &id) { return !findScreen(id.toStdString(), m_library.all()); });
    return known;
}

void WallView::setChosen(const std::vector<std::string> &ids)
{
    m_chosen = toStringList(ids);
    m_chosen.removeDuplicates();
    emit chosenChanged();
}

bool WallView::isFull() const
{
    return std::cmp_greater_equal(chosen().size(), Project::MaxWall);
}

void WallView::choose(const QString &id, bool wanted)
{
    m_chosen = chosen();
    m_chosen.removeAll(id);
    if (wanted && !isFull())
        m_chosen << id;
    emit chosenChanged();
}

void WallView::open(const QString &id)
{
    m_view.chooseScreen(id);
    m_stills.setMode(Stills::Mode::Single);
}

StillRequest WallView::requestFor(const QString &id) const
{
    StillRequest stillRequest = m_stills.live();
    stillRequest.view.canvas = findScreen(id.toStdString(), m_library.all())->canvas;
    return stillRequest;
}

void WallView::refresh()
{
    const QStringList ids = m_stills.mode() == Stills::Mode::Wall ? chosen() : QStringList();
    QHash<QString, WallTile> before;
    for (const WallTile &tile : m_tiles.rows()) {
        before[tile.screenId] = tile;
        if (!ids.contains(tile.screenId))
            m_stills.shelf().clear(slotOf(tile.screenId));
    }
    QList<WallTile> tiles;
    for (const QString &id : ids) {
        const Screen &screen = *findScreen(id.toStdString(), m_library.all());
        WallTile tile = before.value(id, {id});
        tile.title = QString::fromStdString(screen.title);
        tile.aspect = 1.0 * screen.canvas.cssWidth / screen.canvas.cssHeight;
        tile.stale = tile.shown != requestFor(id);
        tiles << tile;
    }
    m_tiles.setRows(tiles);

    // The tiles take turns, so that a moving camera starves none.
    for (qsizetype tries = 0; tries < tiles.size() && !m_busy; ++tries) {
        const WallTile &tile = tiles[m_turn++ % tiles.size()];
        m_busy = tile.stale;
        if (tile.stale) {
            const StillRequest stillRequest = requestFor(tile.screenId);
            m_stills.stillQueue()
                ->drawStill(stillRequest)
                .then(QtFuture::Launch::Async, shrunk)
                .then(this, [this, id = tile.screenId, stillRequest](const Still &still) {
                    hang(id, stillRequest, still);
                });
        }
    }
}

void WallView::hang(const QString &id, const StillRequest &stillRequest, const Still &still)
{
    QList<WallTile> tiles = m_tiles.rows();
    if (const auto tile = std::ranges::find(tiles, id, &WallTile::screenId); tile != tiles.end()) {
        const Plan &plan = still.decision.plan;
        const Drawn &drawn = still.drawn;
        tile->shown = stillRequest;
        tile->picture = m_stills.shelf().put(slotOf(id), still.picture);
        tile->buffer = u"%1 px · density %2 · MSAA %3×"_s.arg(toText(drawn.buffer))
                           .arg(plan.density, 0, 'g', 3)
                           .arg(plan.samples)
                       + (drawn.samples == plan.samples ? QString() : u" (drawn: %1×)"_s.arg(drawn.samples));
        tile->levels = u"Shadow %1 · floor %2× · %3"_s.arg(drawn.shadowSquare)
                           .arg(drawn.floorScale.value_or(0))
                           .arg(drawn.meshCell ? u"cell %1"_s.arg(*drawn.meshCell) : u"full mesh"_s);
        m_tiles.setRows(tiles);
    }
    m_busy = false;
    refresh();
}

} // namespace viewfit
