#include "ui/compare/CompareView.h"

using namespace Qt::StringLiterals;

namespace viewfit {
namespace {

/// The tunables that frame the scene are A's, or the two pictures would not line up.
Policy framedLike(Policy policy, const Policy &like)
{
    for (const auto field : {&Policy::viewWidth, &Policy::viewHeight, &Policy::homeZoom, &Policy::minZoom,
                             &Policy::maxZoom, &Policy::subjectHeight})
        policy.*field = like.*field;
    return policy;
}

QVariantMap figure(const QString &title, const QString &value, const QString &detail)
{
    return {{u"title"_s, title}, {u"value"_s, value}, {u"detail"_s, detail}};
}

QVariantMap saving(const QString &title, std::int64_t test, std::int64_t reference, const QString &detail)
{
    const double share = static_cast<double>(test - reference) / static_cast<double>(reference);
    const QString percent = QString::number(100 * std::abs(share), 'f', std::abs(share) < 0.01 ? 1 : 0);
    return figure(title,
                  test == reference ? u"the same"_s : percent + (share < 0 ? u"% saved"_s : u"% more"_s),
                  detail);
}

} // namespace

CompareView::CompareView(Stills &stills, const PolicyEditor &policies)
    : m_stills(stills), m_policies(policies)
{
    connect(&stills, &Stills::outdated, this, &CompareView::refresh);
    connect(&policies, &PolicyEditor::changed, this, &CompareView::refresh, Qt::QueuedConnection);
}

void CompareView::setAgainst(Against against)
{
    m_against = against;
    m_pop.reset();
    refresh();
}

void CompareView::showPop(const Pop &pop)
{
    const auto name = [&](const std::string &level) {
        return QString::fromStdString(pop.title() + ' ' + level);
    };
    m_pop = {pop.coarser, pop.finer, name(pop.from), name(pop.to)};
    m_liveAtPop = m_stills.live();
    m_stills.setMode(Stills::Mode::Compare);
    refresh();
    emit popShown();
}

CompareView::Pair CompareView::wanted() const
{
    const StillRequest live = m_stills.live();
    const QString pinned = live.view == live.view.unpinned() ? QString() : u", with pins"_s;
    Pair pair{live, inFullQuality(live), u"Planned" + pinned, u"Full quality"_s};
    if (m_against == Against::FullDevice) {
        pair.reference = inDevicePixels(live);
        pair.referenceName = u"Full quality, device pixels"_s;
    } else if (m_against == Against::PolicyB) {
        pair.reference.view = live.view.unpinned();
        pair.reference.policy = framedLike(m_policies.reference(), live.policy);
        pair.testName = u"A: the live policy" + pinned;
        pair.referenceName = u"B: " + m_policies.referenceName();
    }
    return pair;
}

/// Draws one pair at a time, so that a dragged slider shows each result as it comes, and then catches up.
void CompareView::refresh()
{
    const bool shown = m_stills.mode() == Stills::Mode::Compare;
    if (!shown || m_stills.live() != m_liveAtPop)
        m_pop.reset();
    const Pair pair = !shown ? Pair{} : m_pop ? *m_pop : wanted();
    if (!m_busy && pair != m_shown) {
        m_busy = shown;
        if (!shown) {
            show({}, {});
            return;
        }
        StillQueue &stillQueue = *m_stills.stillQueue();
        const QFuture<Still> reference = m_result && pair.reference == m_shown.reference
                                             ? QtFuture::makeReadyValueFuture(m_result->reference)
                                             : stillQueue.drawStill(pair.reference);
        compareLater(reference, stillQueue.drawStill(pair.test))
            .then(this, [this, pair](const Comparison &result) {
                m_busy = false;
                show(pair, result);
                refresh();
            });
    }
    emit changed();
}

void CompareView::show(const Pair &pair, std::optional<Comparison> result)
{
    m_shown = pair;
    m_result = std::move(result);
    const auto shelve = [this](const QString &slot, const QImage *picture) {
        m_stills.shelf().clear(slot);
        return picture ? m_stills.shelf().put(slot, *picture) : QUrl();
    };
    m_test = shelve(u"test"_s, m_result ? &m_result->test.picture : nullptr);
    m_reference = shelve(u"reference"_s, m_result ? &m_result->reference.picture : nullptr);
    m_map = shelve(u"map"_s, m_result ? &m_result->difference.map : nullptr);
    emit changed();
}

QPoint CompareView::worst() const
{
    if (!m_result || m_result->difference.score.max == 0)
        return {-1, -1};
    // The pictures are laid out in the test's pixels, and the map may have more.
    return m_result->difference.score.worst
           * (1.0 * m_result->test.picture.width() / m_result->difference.map.width());
}

QVariantList CompareView::figures() const
{
    if (!m_result)
        return {};
    const Drawn &test = m_result->test.drawn;
    const Drawn &reference = m_result->reference.drawn;
    const FlipScore &score = m_result->difference.score;
    const QSize size = m_result->difference.map.size();
    const double visible = 100 * static_cast<double>(score.visiblePixels) / size.width() / size.height();
    const auto millions = [](std::int64_t one, std::int64_t other, int decimals) {
        return u"%1 against %2"_s.arg(static_cast<double>(one) / 1e6, 0, 'f', decimals)
            .arg(static_cast<double>(other) / 1e6, 0, 'f', decimals);
    };
    return {
        figure(u"Loss (mean FLIP)"_s, QString::number(score.mean, 'f', 4),
               score.passed()   ? u"Nothing visible"_s
               : visible < 0.05 ? u"Visible on %L1 pixels"_s.arg(score.visiblePixels)
                                : u"Visible on %1% of pixels"_s.arg(visible, 0, 'f', 1)),
        saving(u"Triangles"_s, test.triangles, reference.triangles,
               u"%L1 against %L2"_s.arg(test.triangles).arg(reference.triangles)),
        saving(u"Pixels"_s, test.buffer.pixels(), reference.buffer.pixels(),
               millions(test.buffer.pixels(), reference.buffer.pixels(), 2) + u" million"),
        saving(u"Memory"_s, test.memoryBytes, reference.memoryBytes,
               millions(test.memoryBytes, reference.memoryBytes, 1) + u" MB"),
    };
}

} // namespace viewfit
