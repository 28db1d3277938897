#include "quick3d/SceneSurvey.h"

#include <QMatrix4x4>
#include <QMetaProperty>
#include <QtQuick3D/qquick3dobject.h>

#include <limits>

namespace viewfit::quick3d {
namespace {

constexpr float Far = std::numeric_limits<float>::infinity();

struct Box
{
    QVector3D least{Far, Far, Far};
    QVector3D most{-Far, -Far, -Far};

    bool isEmpty() const { return !(least.x() <= most.x()); }

    void add(QVector3D point)
    {
        for (int axis = 0; axis < 3; ++axis) {
            least[axis] = std::min(least[axis], point[axis]);
            most[axis] = std::max(most[axis], point[axis]);
        }
    }

    /// From inside, as in a room, a ray hits the far side.
    float distanceAlong(QVector3D origin, QVector3D direction) const
    {
        float enters = -Far;
        float leaves = Far;
        for (int axis = 0; axis < 3; ++axis) {
            const float step = direction[axis] == 0 ? 1e-12F : direction[axis];
            const auto [first, second] =
                std::minmax({(least[axis] - origin[axis]) / step, (most[axis] - origin[axis]) / step});
            enters = std::max(enters, first);
            leaves = std::min(leaves, second);
        }
        return enters > leaves || leaves <= 0 ? Far : enters > 0 ? enters : leaves;
    }
};

Box boxOf(const QObject &model)
{
    const QVariant bounds = model.property("bounds");
    const auto corner = [&](const char *name) {
        const QMetaObject *type = bounds.metaType().metaObject();
        return type->property(type->indexOfProperty(name))
            .readOnGadget(bounds.constData())
            .value<QVector3D>();
    };
    const Box own{corner("minimum"), corner("maximum")};
    const auto placement = model.property("sceneTransform").value<QMatrix4x4>();
    Box box;
    for (unsigned bits = 0; bits < 8 && !own.isEmpty() && own.least != own.most; ++bits) {
        const auto pick = [&](int axis) {
            return (bits >> axis) % 2 == 0 ? own.least[axis] : own.most[axis];
        };
        box.add(placement.map(QVector3D(pick(0), pick(1), pick(2))));
    }
    return box;
}

void gather(QObject *object, QList<QObject *> &visible)
{
    const auto *node = qobject_cast<QQuick3DObject *>(object);
    if (!node || !node->property("visible").toBool())
        return;
    visible << object;
    for (QQuick3DObject *child : node->childItems())
        gather(child, visible);
}

} // namespace

SceneSurvey SceneSurvey::of(const QObject &view)
{
    QList<QObject *> nodes;
    for (const char *root : {"scene", "importScene"})
        gather(view.property(root).value<QObject *>(), nodes);

    SceneSurvey survey{view.property("camera").value<QObject *>()};
    QList<Box> boxes;
    Box casters;
    for (QObject *node : std::as_const(nodes)) {
        if (!survey.camera && node->inherits("QQuick3DCamera"))
            survey.camera = node;
        if (!survey.sun && node->inherits("QQuick3DDirectionalLight")
            && node->property("castsShadow").toBool())
            survey.sun = node;
        const Box box = node->inherits("QQuick3DModel") ? boxOf(*node) : Box();
        if (box.isEmpty())
            continue;
        boxes << box;
        if (node->property("castsShadows").toBool()) {
            casters.add(box.least);
            casters.add(box.most);
        }
    }
    if (!survey.camera || boxes.isEmpty())
        return survey;

    casters = casters.isEmpty() ? boxes.front() : casters;
    const auto eye = survey.camera->property("scenePosition").value<QVector3D>();
    const auto ahead = survey.camera->property("forward").value<QVector3D>();
    float nearest = Far;
    for (const Box &box : std::as_const(boxes))
        nearest = std::min(nearest, box.distanceAlong(eye, ahead));
    survey.radius = casters.least.distanceToPoint(casters.most) / 2;
    survey.focusDistance = nearest < Far ? nearest : eye.distanceToPoint((casters.least + casters.most) / 2);
    return survey;
}

} // namespace viewfit::quick3d
