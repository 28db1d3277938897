#include "ui/scene/OptimizationToggles.h"

#include "ui/shell/Texts.h"

using namespace Qt::StringLiterals;

namespace viewfit {

OptimizationToggles::OptimizationToggles(SceneDocument &document, SceneModel &scene,
                                         const FramePanels &panels)
    : m_document(document), m_scene(scene), m_frames(panels.source())
{
    connect(&panels, &FramePanels::changed, this, &OptimizationToggles::follow);
    connect(&scene, &SceneModel::descriptionChanged, this, &OptimizationToggles::follow);
    follow();
}

void OptimizationToggles::follow()
{
    const FrameRecord *frame = m_frames.log().lastDrawn();
    const Drawn drawn = frame ? frame->drawn.value_or(Drawn{}) : Drawn{};
    const Savings &saved = drawn.savings;
    QList<SavingRow> rows;
    const auto add = [&](const QString &title, const QString &hint, std::int64_t amount,
                         const QString &saving) {
        const bool on = rows.isEmpty()
                            ? m_document.view().cull
                            : !m_scene.description().without.has(static_cast<Optimization>(rows.size() - 1));
        const bool spares = on && amount > 0;
        rows << SavingRow{title, hint, spares ? saving : on ? u"nothing here"_s : u"off"_s, on, spares};
    };
    const auto count = [&](const QString &title, const QString &hint, std::int64_t amount, QStringView noun) {
        add(title, hint, amount, counted(amount, noun));
    };

    count(u"Culling"_s, u"Leaves out each instance that is outside the view. It changes no pixel."_s,
          drawn.culled, u"instance");
    count(u"LODs"_s, u"Under perspective, each instance takes its LOD from its own size on screen"_s,
          saved.lodTriangles, u"triangle");
    count(u"Draw distance"_s, u"Leaves out what the fog would hide"_s, saved.tooFar, u"instance");
    count(u"Instancing"_s, u"All instances of a mesh take one draw"_s, saved.instancedDraws, u"draw");
    add(u"Sharing"_s, u"All instances of a mesh use the same buffers. Instancing needs it."_s,
        saved.sharedBytes, megabytesText(saved.sharedBytes));
    count(u"Static batching"_s, u"Static parts of one material are joined"_s, saved.batchedDraws, u"draw");
    count(u"Face stripping"_s, u"A voxel has no face where it meets another"_s, saved.strippedTriangles,
          u"triangle");
    count(u"Streaming"_s, u"Only the sectors round the camera are built"_s, saved.unbuiltSectors, u"sector");
    m_rows.setRows(rows);
    m_resources = resourcesCard(m_document.policy(), drawn.resources);
    emit changed();
}

void OptimizationToggles::setPinned(bool pinned)
{
    m_document.setPinned(pinned);
    emit changed();
}

void OptimizationToggles::setOn(int row, bool on)
{
    if (row == 0) {
        View view = m_document.view();
        view.cull = on;
        m_document.setView(view);
        follow();
        return;
    }
    SceneDescription description = m_scene.description();
    description.without = description.without.with(static_cast<Optimization>(row - 1), !on);
    m_scene.edit(description);
}

} // namespace viewfit
